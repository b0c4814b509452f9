package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.Chains;
import dev.gatun.runtime.internal.lifetimes.Holders;
import dev.gatun.runtime.internal.lifetimes.KeepAlive;
import dev.gatun.runtime.internal.lifetimes.OwnershipTransfers;
import dev.gatun.runtime.internal.lifetimes.Sources;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.util.Optional;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Records what an object depends on, after the call that made or changed it. {@link KeepAlive} and {@link Holders} have the rules. */
public final class Lifetimes {
    private Lifetimes() {}

    public static <T extends NativeObject> @Nullable T view(@Nullable T view, @Nullable Object... sources) {
        return KeepAlive.view(view, sources);
    }

    public static <T extends NativeObject> @Nullable T refer(@Nullable T object, @Nullable Object... sources) {
        return KeepAlive.refer(object, sources);
    }

    public static <T extends NativeObject> @Nullable T copy(@Nullable T copy, NativeObject original) {
        return KeepAlive.copy(copy, original);
    }

    /** Makes a result that Java owns keep what it may point to, and be destroyed before that. */
    public static <T extends @Nullable Object> T hold(T result, @Nullable Object... sources) {
        if (result instanceof Optional<?> optional) {
            optional.ifPresent(value -> hold(value, sources));
        } else if (result instanceof Object[] elements) {
            for (Object element : elements) {
                hold(element, sources);
            }
        } else if (result instanceof NativeFunction function) {
            function.hold(Sources.ofAddress().add(sources, false).toArray());
        } else if (result instanceof NativeObject object) {
            KeepAlive.hold(object, sources);
        }
        return result;
    }

    public static @Nullable Object pointersOf(@Nullable Object value) {
        return KeepAlive.pointersOf(value);
    }

    public static <T extends NativeObject> @Nullable T replaceable(@Nullable T object) {
        return KeepAlive.replaceable(object);
    }

    public static void replaced(@Nullable NativeObject old) {
        KeepAlive.replaced(old);
    }

    public static void keep(@Nullable NativeObject holder, @Nullable Object... values) {
        Holders.keep(holder, "", values);
    }

    /** Keeps values until they are removed under the same noun. */
    public static void add(@Nullable NativeObject holder, String noun, @Nullable Object... values) {
        Holders.keep(holder, noun, values);
    }

    public static void latest(
            @Nullable NativeObject holder, long site, long index, boolean mayAdd, @Nullable Object value) {
        Holders.keepLatest(holder, site, index, mayAdd, value);
    }

    public static void read(@Nullable NativeObject holder, long site, long index, @Nullable Object value) {
        Holders.keepRead(holder, site, index, value);
    }

    public static void recent(@Nullable NativeObject holder, @Nullable Object... values) {
        Holders.keepRecent(holder, values);
    }

    /** Returns the number by which a key, which is text or an address, picks one of a holder's slots. */
    public static long index(@Nullable Object key) {
        if (key instanceof Pointer pointer) {
            return Addresses.raw(pointer);
        }
        long hash = 0;
        for (byte each :
                key instanceof byte[] bytes ? bytes : String.valueOf(key).getBytes(UTF_8)) {
            hash = hash * 1_000_003 + each;
        }
        return hash;
    }

    public static void swapped(@Nullable NativeObject one, @Nullable NativeObject other, long site) {
        Holders.swapped(one, other, site);
    }

    public static void assigned(NativeObject object, boolean isView, @Nullable Object... sources) {
        KeepAlive.assigned(object, isView, sources);
    }

    public static void remove(
            @Nullable NativeObject holder, String noun, boolean detaches, @Nullable NativeObject value) {
        Holders.remove(holder, noun, detaches, value);
    }

    public static void removeAll(@Nullable NativeObject holder, String noun) {
        Holders.removeAll(holder, noun);
    }

    /** Returns whether to call {@link #shrunk}. A subclass may keep other things than its elements. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean keepsElements(NativeObject container, NativeType<?> type) {
        return Holders.keepsAnything(container) && Wrappers.typeOf(container) == type;
    }

    public static void shrunk(NativeObject container, long size, @Nullable Supplier<Object[]> elements) {
        Holders.shrunk(container, size, elements);
    }

    public static @Nullable Object takenOver(@Nullable NativeObject object) {
        return OwnershipTransfers.takenOver(object);
    }

    /** Takes a result that has just been guessed to point to what it was made from. */
    public static <T extends @Nullable Object> T guessed(T result) {
        if (result instanceof Optional<?> optional) {
            optional.ifPresent(Lifetimes::guessed);
        } else if (result instanceof NativeObject object && !Wrappers.isBorrowed(object)) {
            Chains.guessed(object);
        }
        return result;
    }

    public static void maybeDeletedBy(NativeObject holder, @Nullable NativeObject object) {
        KeepAlive.maybeDeletedBy(holder, object);
    }

    public static void childOf(@Nullable NativeObject parent, @Nullable NativeObject child, boolean deletedByParent) {
        KeepAlive.childOf(parent, child, deletedByParent);
    }

    public static void deletedBy(NativeObject holder, @Nullable NativeObject object) {
        KeepAlive.deletedBy(holder, object);
    }

    public static void setField(@Nullable NativeObject holder, String field, @Nullable Object... values) {
        Holders.setField(holder, field, values);
    }

    public static void resized(NativeObject object) {
        KeepAlive.resized(object);
    }
}

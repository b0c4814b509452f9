package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.lifetimes.KeepAlive;
import dev.gatun.runtime.internal.lifetimes.Sources;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records what an object depends on, after the call that made or changed it. {@link KeepAlive} has the rules. */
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
        } else if (result instanceof NativeFunction function) {
            function.hold(Sources.ofAddress().add(sources, false).toArray());
        } else if (result instanceof NativeObject object) {
            KeepAlive.hold(object, sources);
        }
        return result;
    }

    public static Object pointersOf(@Nullable Object value) {
        return KeepAlive.pointersOf(value);
    }

    public static <T extends NativeObject> @Nullable T replaceable(@Nullable T object) {
        return KeepAlive.replaceable(object);
    }

    public static void replaced(@Nullable NativeObject old) {
        KeepAlive.replaced(old);
    }

    public static void keep(@Nullable NativeObject holder, @Nullable Object... values) {
        KeepAlive.keep(holder, values);
    }

    public static void childOf(@Nullable NativeObject parent, @Nullable NativeObject child, boolean deletedByParent) {
        KeepAlive.childOf(parent, child, deletedByParent);
    }

    public static void deletedBy(NativeObject holder, @Nullable NativeObject object) {
        KeepAlive.deletedBy(holder, object);
    }

    public static void setField(@Nullable NativeObject holder, String field, @Nullable Object... values) {
        KeepAlive.setField(holder, field, values);
    }

    public static void resized(NativeObject object) {
        KeepAlive.resized(object);
    }
}

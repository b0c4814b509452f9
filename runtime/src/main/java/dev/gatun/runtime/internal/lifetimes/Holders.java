package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a call that stores an address means for its holder. A null holder is the process. */
public final class Holders {
    /** A container of up to this many elements is compared with what it keeps after each removal. */
    private static final int SMALL_CONTAINER = 32;

    private Holders() {}

    /** Keeps values until they are removed under the same noun, or the holder ends. */
    public static void keep(@Nullable Wrapper holder, String noun, @Nullable Object[] values) {
        for (Object value : values) {
            if (needsKeeping(value)) {
                Holder.of(holder).add(value, noun);
            }
        }
    }

    /** Keeps a value until the same site gives the holder another, beside the same index. */
    public static void keepLatest(
            @Nullable Wrapper holder, long site, long index, boolean mayAdd, @Nullable Object value) {
        if (needsKeeping(value) || (value == null && (holder == null || Attachments.ifAny(holder) != null))) {
            Slot slot = Holder.of(holder).slot(site, index, Holder.MOST_SLOTS_OF_OBJECTS);
            if (!slot.has(value)) {
                slot.replace(holder, value, mayAdd);
            }
        }
    }

    /** Likewise for an object that the function probably only read, so that it makes no long chain of such objects. */
    public static void keepRead(@Nullable Wrapper holder, long site, long index, @Nullable Object value) {
        keepLatest(holder, site, index, false, value);
        if (holder != null && holder.claim != null && needsKeeping(value)) {
            Holder newest = Holder.of(holder);
            newest.lastRead = newest.slot(site, index, Holder.MOST_SLOTS_OF_OBJECTS);
            Chains.read(newest);
        }
    }

    /** Keeps values that were only guessed to be added: every object, and the most recent raw memory. */
    public static void keepRecent(@Nullable Wrapper holder, @Nullable Object[] values) {
        Source[] sources = Sources.ofAddress().add(values, false).toArray();
        if (sources.length > 0) {
            Holder.of(holder).addRecent(sources);
        }
    }

    /** Has each of two objects keep what the other did. */
    public static void swapped(@Nullable Wrapper one, @Nullable Wrapper other, long site) {
        if (one != null && other != null) {
            Object ofOne = KeepAlive.pointersOf(one);
            keepLatest(one, site, 0, false, KeepAlive.pointersOf(other));
            keepLatest(other, site, 0, false, ofOne);
        }
    }

    /** The collector never frees what lives in the library, such as a C handle. */
    private static boolean needsKeeping(@Nullable Object value) {
        if (value instanceof Wrapper object) {
            object.complete();
            return object.claim != null || object.sources().length > 0;
        }
        return value != null;
    }

    /** Keeps the value of a pointer field, or of a variable, until it is overwritten. */
    public static void setField(@Nullable Wrapper holder, String field, @Nullable Object[] values) {
        if (values.length == 1 && Sources.standsAlone(values[0])) {
            Slot slot = Holder.of(holder).field(field);
            if (!slot.has(values[0])) {
                slot.set(Sources.keeping(values[0]), values[0]);
            }
            return;
        }
        Source[] sources = Sources.ofAddress().add(values, false).toArray();
        if (sources.length > 0 || holder == null || Attachments.ifAny(holder) != null) {
            Holder.of(holder).field(field).set(sources);
        }
    }

    /**
     * Undoes one {@link #keep} of an object.
     *
     * @param detaches whether the holder has given the object up alive, so that the collector may free it again
     */
    public static void remove(@Nullable Wrapper holder, String noun, boolean detaches, @Nullable Wrapper value) {
        Wrapper object = value == null ? null : KeepAlive.rootOf(value);
        if (value == null || object == null || object.rawAddress() != value.rawAddress()) {
            return;
        }
        if (Holder.of(holder).objects().remove(object, noun) && detaches) {
            Links links = object.claim().linksIfAny();
            if (links != null
                    && object.attachments != null
                    && holder != null
                    && holder.equals(object.attachments.deleter)) {
                links.fate = Links.Fate.OWN;
                object.attachments.deleter = null;
            }
        }
    }

    /** Undoes every {@link #keep} under a noun. */
    public static void removeAll(@Nullable Wrapper holder, String noun) {
        Holder.of(holder).objects().removeIf(entry -> entry.counts.remove(noun) != null && entry.counts.isEmpty());
    }

    /** Returns whether a container keeps anything, and so whether to call {@link #shrunk}. */
    public static boolean keepsAnything(Wrapper container) {
        return Holder.ifAny(container) != null;
    }

    /**
     * Lets go of what a container no longer has.
     *
     * @param elements gives the objects that it points to, if they are all that it can keep
     */
    public static void shrunk(Wrapper container, long size, @Nullable Supplier<Object[]> elements) {
        Holder holder = Holder.of(container);
        if (size == 0) {
            holder.clear();
        } else if (elements != null && holder.objects().size() > (size <= SMALL_CONTAINER ? 0 : 2 * size)) {
            NavigableSet<Long> present = new TreeSet<>();
            addAddresses(elements.get(), present);
            holder.objects().removeIf(entry -> entry.value instanceof Wrapper object && !hasAnyIn(object, present));
        }
    }

    private static boolean hasAnyIn(Wrapper object, NavigableSet<Long> addresses) {
        Long above = addresses.ceiling(object.rawAddress());
        return above != null && Sources.contains(object, above);
    }

    private static void addAddresses(@Nullable Object value, Set<Long> into) {
        if (value instanceof Object[] elements) {
            for (Object element : elements) {
                addAddresses(element, into);
            }
        } else if (value instanceof Wrapper object) {
            into.add(object.rawAddress());
        }
    }

    /** Has a container keep what its elements kept, now that they may lie elsewhere. */
    static void takeOver(Wrapper container, List<Holder> elements) {
        for (Holder element : elements) {
            List<Source> kept = new ArrayList<>();
            element.share(kept, true);
            if (!kept.isEmpty()) {
                Holder.of(container).add(kept.toArray(), "");
            }
            element.clear();
        }
    }
}

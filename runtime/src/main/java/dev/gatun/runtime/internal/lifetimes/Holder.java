package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one native object keeps: the latest argument of each of its setters, and all that was added to it. */
final class Holder {
    /** Sharing more than this one by one would make each step of a loop slower than the last. */
    static final int MOST_LISTED = 16;

    private static final int MOST_SEARCHED = 8;

    /** Past these, the values of an index that are new share one slot. Copies are more often only read, and cost more. */
    static final int MOST_SLOTS_OF_COPIES = 1 << 11;

    static final int MOST_SLOTS_OF_OBJECTS = 1 << 16;

    /** How much raw memory stays of what was only guessed to be added. */
    private static final int FEWEST_RECENT = 16;

    private static final int MOST_RECENT = 4096;
    private static final long MOST_RECENT_BYTES = 64 << 20;
    private static final String RECENT = "(recent)";

    private record Recent(Object memory, long bytes) {}

    private record Key(long site, long index) {}

    final Attachments root;
    final long address;
    final @Nullable WrapperType<?> type;

    /** Another at the same address. */
    final @Nullable Holder next;

    private volatile Slot[] first = {};

    /** By a {@link Key}, or by the name of a field. */
    private volatile @Nullable Map<Object, Slot> others;

    private volatile @Nullable KeptSet objects;
    private volatile @Nullable KeptSet memory;

    private @Nullable Deque<Recent> recent;
    private long recentBytes;

    /** The slot that last got an object which its function probably only read. */
    volatile @Nullable Slot lastRead;

    Holder(Attachments root, long address, @Nullable WrapperType<?> type, @Nullable Holder next) {
        this.root = root;
        this.address = address;
        this.type = type;
        this.next = next;
    }

    /** Returns that of an object, or given null that of the process. */
    static Holder of(@Nullable Wrapper object) {
        Holder known = object == null ? null : object.holder;
        return object != null && known != null && known.address == object.place() && !known.root.released
                ? known
                : lookUp(object);
    }

    private static Holder lookUp(@Nullable Wrapper object) {
        if (object == null || object.place() == 0) {
            return Attachments.OF_PROCESS.holderAt(0, null, Source.NONE);
        }
        Wrapper root = KeepAlive.rootOf(object);
        Attachments attachments = root == null ? Unowned.of(object) : root.attached();
        Holder found = attachments.holderAt(object.place(), object.type, root == null ? Source.NONE : object.sources());
        object.holder = found;
        return found;
    }

    /** Returns that of an object, if it is known to keep anything. */
    static @Nullable Holder ifAny(Wrapper object) {
        Attachments attachments = Attachments.ifAny(object);
        if (attachments == null || !attachments.holds) {
            return null;
        }
        Holder known = object.holder;
        return known != null && known.address == object.place() ? known : attachments.find(object.place(), object.type);
    }

    /** Returns the slot of one parameter of one function, for one value of the index beside it. */
    Slot slot(long site, long index, int most) {
        for (Slot slot : first) {
            if (slot.site == site && slot.index == index) {
                return slot;
            }
        }
        Map<Object, Slot> rest = others;
        Slot found = rest == null ? null : rest.get(new Key(site, index));
        return found == null ? newSlot(site, index, most) : found;
    }

    private synchronized Slot newSlot(long site, long index, int most) {
        for (Slot slot : first) {
            if (slot.site == site && slot.index == index) {
                return slot;
            }
        }
        if (first.length == MOST_SEARCHED) {
            Key key = new Key(site, others().size() < most ? index : Long.MIN_VALUE);
            return others().computeIfAbsent(key, same -> new Slot(this, site, key.index(), null));
        }
        return listed(new Slot(this, site, index, null));
    }

    private Slot listed(Slot slot) {
        Slot[] more = Arrays.copyOf(first, first.length + 1);
        more[first.length] = slot;
        first = more;
        return slot;
    }

    Slot field(String name) {
        Slot found = listedField(name);
        if (found != null) {
            return found;
        }
        Map<Object, Slot> rest = others;
        found = rest == null ? null : rest.get(name);
        return found == null ? newField(name) : found;
    }

    private @Nullable Slot listedField(String name) {
        for (Slot slot : first) {
            if (name.equals(slot.field)) {
                return slot;
            }
        }
        return null;
    }

    private synchronized Slot newField(String name) {
        Slot raced = listedField(name);
        if (raced != null) {
            return raced;
        }
        Slot slot = new Slot(this, 0, 0, name);
        return first.length < MOST_SEARCHED ? listed(slot) : others().computeIfAbsent(name, same -> slot);
    }

    private synchronized Map<Object, Slot> others() {
        Map<Object, Slot> rest = others;
        if (rest == null) {
            rest = new ConcurrentHashMap<>(4);
            others = rest;
        }
        return rest;
    }

    private List<Slot> slots() {
        Map<Object, Slot> rest = others;
        if (rest == null) {
            return Arrays.asList(first);
        }
        List<Slot> all = new ArrayList<>(rest.values());
        Collections.addAll(all, first);
        return all;
    }

    /** Keeps a value until it is removed under the same noun, as often as it was added. */
    void add(@Nullable Object value, String noun) {
        if (value instanceof Object[] elements) {
            for (Object element : elements) {
                add(element, noun);
            }
            return;
        }
        Source[] sources = Sources.keeping(value);
        if (value instanceof Wrapper object && object.claim != null) {
            objects().add(object, sources, noun);
            return;
        }
        for (Source source : sources) {
            Object target = source.target();
            (Sources.isMemory(target) ? memory() : objects()).add(target, new Source[] {source}, noun);
        }
    }

    /** Keeps the objects among these, and of raw memory only the most recent. */
    void addRecent(Source[] sources) {
        for (Source source : sources) {
            boolean raw = Sources.isMemory(source.target());
            (raw ? memory() : objects()).add(source.target(), new Source[] {source}, raw ? RECENT : "");
            if (raw) {
                overflow(new Recent(source.target(), Sources.bytesOf(source.target())))
                        .forEach(old -> memory().remove(old, RECENT));
            }
        }
    }

    private synchronized List<Object> overflow(Recent newest) {
        if (recent == null) {
            recent = new ArrayDeque<>();
        }
        recent.add(newest);
        recentBytes += newest.bytes();
        List<Object> gone = new ArrayList<>(1);
        while (recent.size() > (recentBytes > MOST_RECENT_BYTES ? FEWEST_RECENT : MOST_RECENT)) {
            recentBytes -= recent.getFirst().bytes();
            gone.add(recent.removeFirst().memory());
        }
        return gone;
    }

    synchronized KeptSet objects() {
        KeptSet known = objects;
        if (known == null) {
            known = new KeptSet(root);
            objects = known;
        }
        return known;
    }

    synchronized KeptSet memory() {
        KeptSet known = memory;
        if (known == null) {
            known = new KeptSet(root);
            memory = known;
        }
        return known;
    }

    /** Adds what it keeps now, for an object that may copy its pointers and outlast a change to it. */
    void share(List<Source> into, boolean objectsToo) {
        for (Slot slot : slots()) {
            slot.share(into, objectsToo);
        }
        for (KeptSet set : new KeptSet[] {memory, objectsToo ? objects : null}) {
            if (set != null) {
                set.share(into);
            }
        }
    }

    /** Returns the object that it keeps at an address. */
    @Nullable
    Wrapper objectAt(long target) {
        KeptSet added = objects;
        Wrapper found = added == null ? null : added.objectAt(target);
        for (Iterator<Slot> each = slots().iterator(); found == null && each.hasNext(); ) {
            found = each.next().objectAt(target);
        }
        return found;
    }

    /** Adds the raw memory that it may replace, and in which an address may lie. */
    void shareMemoryAt(long target, List<Source> into) {
        for (Slot slot : slots()) {
            slot.shareMemoryAt(target, into);
        }
    }

    /** Returns whether it was given a pointer that the program made, with this address. */
    boolean hasPointerAt(long target) {
        return slots().stream().anyMatch(slot -> Sources.isAmong(target, slot.sources));
    }

    /** Lets go of everything, once another holder has taken that over. */
    void clear() {
        for (Slot slot : slots()) {
            slot.set(Source.NONE);
        }
        removeAll();
    }

    void removeAll() {
        for (KeptSet set : new KeptSet[] {memory, objects}) {
            if (set != null) {
                set.removeIf(entry -> true);
            }
        }
    }
}

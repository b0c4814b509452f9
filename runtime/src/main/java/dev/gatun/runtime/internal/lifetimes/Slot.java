package dev.gatun.runtime.internal.lifetimes;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** The latest value that a holder was given for one field, or for one parameter of one function. */
final class Slot {
    /** A function that has been given so many listeners, and has run none during its call, registers them. */
    private static final int MOST_WAITING = 64;

    private final Holder holder;
    final long site;
    final long index;

    /** The name of its field, if it has no site. */
    final @Nullable String field;

    private final Link link = new Link();

    volatile Source[] sources = Source.NONE;

    /** The object from which those came, so that giving it again costs one comparison. */
    private @Nullable Object argument;

    private @Nullable CopyStore store;

    /** The earlier objects that C++ may still have, the oldest first. */
    private List<Wrapper> earlier = List.of();

    /** Whether a listener has run during its call, as a visitor does. */
    private boolean visits;

    /** Whether it seems to keep every listener, and whether one has shown that by first running long after its call. */
    private boolean registers;

    private boolean hasRegistered;

    Slot(Holder holder, long site, long index, @Nullable String field) {
        this.field = field;
        this.holder = holder;
        this.site = site;
        this.index = index;
    }

    CopyStore store(boolean many) {
        CopyStore known = store;
        return known == null ? newStore(many) : known;
    }

    private CopyStore newStore(boolean many) {
        MemoryPressure.objectMade();
        CopyStore made = holder.root.newStore(many);
        synchronized (this) {
            if (store == null) {
                store = made;
            }
            return store;
        }
    }

    void set(Source[] value) {
        set(value, null);
    }

    /** Takes the argument from which they came, if giving that again will bring the same. */
    void set(Source[] value, @Nullable Object from) {
        argument = from;
        Source[] before = sources;
        sources = value;
        link(before, value);
    }

    /** No lock may be held here: a virtual thread that waits for a second one can starve those that are in callbacks. */
    private void link(Source[] before, Source[] now) {
        if (before.length > 0 || now.length > 0) {
            holder.root.link(link, now);
        }
    }

    /** Returns the holder of the object that it was last given, if that keeps anything. */
    @Nullable
    Holder next() {
        return argument instanceof Wrapper object ? Holder.ifAny(object) : null;
    }

    /** A typed pointer or a wrapper that is filled in may have come to stand for something else. */
    @SuppressWarnings("ReferenceEquality")
    boolean has(@Nullable Object value) {
        return value == null ? sources.length == 0 : value == argument;
    }

    /**
     * Follows a call whose body is hidden. What it was given before goes, unless C++ can be seen to have that still.
     *
     * @param mayAdd whether the function's name leaves open that it keeps every argument
     */
    void replace(@Nullable Wrapper receiver, @Nullable Object value, boolean mayAdd) {
        Wrapper now = ownedOrNull(value);
        Source[] given = Sources.keeping(value);
        List<Wrapper> added = List.of();
        Source[] replaced;
        synchronized (this) {
            Wrapper before = ownedOrNull(argument);
            visits |= now != null && now.peer != null && now.peer.ran && !hasRegistered;
            if (mayAdd && now != null && (registersAll() || isLinked(receiver, now, before))) {
                added = new ArrayList<>(earlier);
                added.add(now);
                if (before != null) {
                    added.add(before);
                }
                earlier = List.of();
            } else if (before != null || !earlier.isEmpty()) {
                earlier = stillNeeded(receiver, before, now, mayAdd);
            }
            if (!earlier.isEmpty()) {
                given = Sources.ofAddress()
                        .add(given, false)
                        .add(earlier.toArray(), false)
                        .toArray();
            }
            replaced = sources;
            sources = given;
            argument = now != null || !(value instanceof Wrapper || value instanceof Object[]) ? value : null;
        }
        if (!added.isEmpty()) {
            added.forEach(each -> holder.add(each, ""));
        }
        link(replaced, given);
    }

    private static @Nullable Wrapper ownedOrNull(@Nullable Object value) {
        return value instanceof Wrapper object && object.claim != null && !object.closed ? object : null;
    }

    /** Returns whether the listeners so far show that the function keeps them all. */
    private boolean registersAll() {
        if (!visits && !earlier.isEmpty()) {
            hasRegistered |= earlier.stream().anyMatch(each -> each.peer != null && each.peer.ran);
            registers |= hasRegistered || (earlier.size() >= MOST_WAITING && earlier.get(0).peer != null);
        }
        return registers && !visits;
    }

    /** Returns whether an object has been put on a list that starts in the receiver and runs through its members. */
    private static boolean isLinked(@Nullable Wrapper receiver, Wrapper now, @Nullable Wrapper before) {
        return receiver != null
                && now.peer == null
                && (OwnBytes.pointInto(receiver, now)
                        ? OwnBytes.pointInto(now, receiver) || (before != null && OwnBytes.pointInto(now, before))
                        : before != null && OwnBytes.pointInto(before, now));
    }

    private List<Wrapper> stillNeeded(
            @Nullable Wrapper receiver, @Nullable Wrapper before, @Nullable Wrapper now, boolean mayAdd) {
        if (earlier.isEmpty()) {
            return before != null && isNeeded(before, receiver, now, mayAdd) ? List.of(before) : List.of();
        }
        List<Wrapper> needed = new ArrayList<>(earlier);
        if (before != null) {
            needed.add(before);
        }
        needed.removeIf(each -> !isNeeded(each, receiver, now, mayAdd));
        return needed.size() > MOST_WAITING ? List.copyOf(needed.subList(1, needed.size())) : needed;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isNeeded(Wrapper old, @Nullable Wrapper receiver, @Nullable Wrapper now, boolean mayAdd) {
        return old != now
                && !old.closed
                && ((mayAdd && !visits && old.peer != null) || (receiver != null && OwnBytes.pointInto(receiver, old)));
    }

    void share(List<Source> into, boolean objectsToo) {
        for (Source source : sources) {
            if (objectsToo || Sources.isMemory(source.target())) {
                into.add(source);
            }
        }
        CopyStore copies = store;
        if (copies != null) {
            copies.lend(into);
        }
    }

    @Nullable
    Wrapper objectAt(long address) {
        for (Source source : sources) {
            if (source.target() instanceof Wrapper object && !object.closed && Sources.contains(object, address)) {
                return object;
            }
        }
        return null;
    }

    void shareMemoryAt(long address, List<Source> into) {
        for (Source source : sources) {
            if (Sources.isMemory(source.target())
                    && !(source.target() instanceof Pointer pointer && Sources.isOutside(pointer, address))) {
                into.add(source);
            }
        }
        CopyStore copies = store;
        if (copies != null && copies.mayContain(address)) {
            copies.lend(into);
        }
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules by which one object keeps another alive. Each runs after the call that made or changed the object. */
public final class KeepAlive {
    private static final int LARGEST_SEARCHED = 256;

    /** An object with more parts that keep something is itself kept, in place of all that. */
    private static final int MOST_PARTS = 64;

    private KeepAlive() {}

    /** Ties a view to what it looks into: closing or resizing any of that ends it. */
    public static <T extends Wrapper> @Nullable T view(@Nullable T view, @Nullable Object... sources) {
        return depend(view, true, sources);
    }

    /** Keeps reachable what a new object may point to. */
    public static <T extends Wrapper> @Nullable T refer(@Nullable T object, @Nullable Object... sources) {
        return depend(object, false, sources);
    }

    /** Follows an assignment to a view, or to another value with no destructor. One that lies in another object outlasts its wrapper. */
    public static void assigned(Wrapper object, boolean isView, @Nullable Object[] sources) {
        depend(object, isView, sources);
        if (object.claim == null) {
            @Nullable Object[] needed = new Object[sources.length];
            for (int i = 0; i < needed.length; i++) {
                needed[i] =
                        sources[i] instanceof Wrapper other && isKin(object, other) ? pointersOf(other) : sources[i];
            }
            Holders.setField(object, "=", needed);
        }
    }

    /** Makes a copy depend on what its original does, rather than on the original. */
    public static <T extends Wrapper> @Nullable T copy(@Nullable T copy, Wrapper original) {
        return refer(copy, pointersOf(original));
    }

    /** Makes a result that Java owns keep what it may point to, and be destroyed before that. */
    public static void hold(Wrapper object, @Nullable Object... sources) {
        // One with overrides is passed over: it is the object that Java made, and has had its sources since.
        if (object.claim != null && object.peer == null) {
            depend(object, false, sources);
        }
    }

    /** Makes an adopted object keep what it was borrowed from, except that a clone takes over what its original kept. */
    static void adopted(Wrapper object, Source[] lenders) {
        List<Object> needed = new ArrayList<>();
        for (Source lender : lenders) {
            if (lender.target() instanceof Wrapper other && isKin(object, other) && !pointsInto(object, other)) {
                addPointersOf(other, needed);
            } else {
                needed.add(lender);
            }
        }
        if (!needed.isEmpty()) {
            hold(object, needed.toArray());
        }
    }

    private static boolean isKin(Wrapper one, Wrapper other) {
        return one.type.javaClass().isInstance(other) || other.type.javaClass().isInstance(one);
    }

    /** Returns, as a source, what a copy of {@code value} needs: whatever it points to, but not the value itself. */
    public static @Nullable Object pointersOf(@Nullable Object value) {
        if (value instanceof Wrapper object
                && object.claim != null
                && object.attachments == null
                && object.sources().length == 0) {
            return null;
        }
        List<Object> needed = new ArrayList<>();
        addPointersOf(value, needed);
        return needed.isEmpty() ? null : new Sources.Several(needed.toArray());
    }

    private static void addPointersOf(@Nullable Object value, List<Object> needed) {
        if (value instanceof Object[] elements) {
            for (Object element : elements) {
                addPointersOf(element, needed);
            }
        } else if (value instanceof Optional<?> optional) {
            addPointersOf(optional.orElse(null), needed);
        } else if (value instanceof Wrapper object) {
            object.complete();
            List<Source> all = keptBy(object, true);
            Collections.addAll(all, object.sources());
            Source[] distinct = Sources.ofAddress().add(all.toArray(), false).toArray();
            if (distinct.length > 2 * Holder.MOST_LISTED) {
                needed.add(new Source.Kept(new Bundle(List.of(distinct), null)));
            } else {
                Collections.addAll(needed, distinct);
            }
        }
    }

    /** Returns what an object and its parts keep now, which it may later let go of. */
    static List<Source> keptBy(Wrapper object, boolean objectsToo) {
        List<Source> kept = new ArrayList<>();
        Attachments attachments = Attachments.ifAny(object);
        if (attachments == null) {
            return kept;
        }
        boolean whole = object.claim != null;
        long start = object.place();
        List<Holder> holders = whole && objectsToo
                ? attachments.holdersIn(Long.MIN_VALUE, Long.MAX_VALUE, MOST_PARTS)
                : attachments.holdersIn(start, start + Math.max(1, object.type.size()), MOST_PARTS);
        if (holders == null) {
            kept.add(new Source.Kept(Objects.requireNonNullElse(rootOf(object), object)));
        } else {
            holders.forEach(holder -> holder.share(kept, objectsToo));
        }
        if (whole) {
            attachments.lendTemporaries(kept);
        }
        return kept;
    }

    /** Returns the object that another keeps at an address, which a pointer that is read from that one must keep too. */
    static @Nullable Wrapper objectAt(Wrapper holder, long address) {
        Wrapper root = rootOf(holder);
        Attachments attachments = (root == null ? holder : root).attachments;
        if (attachments == null || Sources.contains(holder, address)) {
            return null;
        }
        for (Wrapper each : new Wrapper[] {holder, root}) {
            Holder held = each == null ? null : Holder.ifAny(each);
            Wrapper found = held == null ? null : held.objectAt(address);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Marks an object that is borrowed from its only owner, so that {@link #replaced} can end it. */
    public static <T extends Wrapper> @Nullable T replaceable(@Nullable T object) {
        if (object != null && object.claim == null && rootOf(object) != null) {
            Source storage = Attachments.ofRoot(object).storageAt(placeOf(object));
            object.dependOn(Sources.ofAddress()
                    .add(object.sources(), true)
                    .add(storage, true)
                    .toArray());
        }
        return object;
    }

    /** Ends what was borrowed from a field or an element that has been overwritten. */
    public static void replaced(@Nullable Wrapper old) {
        if (old != null) {
            resized(old);
            Wrapper root = rootOf(old);
            if (root != null && root.attachments != null) {
                root.attachments.invalidate(placeOf(old), 1).forEach(Holder::clear);
            }
        }
    }

    /** Returns a key that no range of addresses includes, so that resizing the object does not end it. */
    private static long placeOf(Wrapper object) {
        return ~object.rawAddress();
    }

    private static <T extends Wrapper> @Nullable T depend(
            @Nullable T object, boolean checked, @Nullable Object[] values) {
        if (object == null) {
            return null;
        }
        Sources sources = Sources.ofValue();
        if (object.claim == null) {
            sources.add(object.sources(), true);
        }
        for (Object value : values) {
            if (value instanceof CallFrame frame && object.claim != null) {
                object.attached().own(frame.temporaries());
            } else if (!checked && value instanceof Wrapper other && isSuccessor(object, other)) {
                sources.add(other.sources(), false);
            } else {
                // The elements of an array were copied, so they may be closed.
                sources.add(value, checked && !(value instanceof Object[]));
                if (value instanceof Wrapper maker && Attachments.ifAny(maker) != null) {
                    addCopiedPointers(object, maker, sources);
                }
            }
        }
        object.dependOn(sources.toArray());
        Claim claim = object.claim;
        // With no destructor, it needs nothing on its own account.
        if (claim != null && (!object.type.has(WrapperType.REFERS) || claim.linksIfAny() != null)) {
            claim.dependOn(object.sources());
        }
        return object;
    }

    /**
     * A new object may have copied a pointer that its maker will replace. To keep all of the maker's objects would chain each
     * result to an earlier one, so those count only if the new object can be seen to point to them.
     */
    private static void addCopiedPointers(Wrapper object, Wrapper maker, Sources sources) {
        sources.add(keptBy(maker, false).toArray(), false);
        if (object.type.size() <= LARGEST_SEARCHED) {
            for (long word : OwnBytes.wordsOf(object)) {
                sources.add(word == 0 ? null : objectAt(maker, word), false);
            }
        }
    }

    /**
     * Returns whether a value needs only what another of its class did, so that {@code x = x.next()} makes no chain. A
     * class that owns nothing has all of its pointers in its own bytes, so they tell.
     */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSuccessor(Wrapper value, Wrapper other) {
        if (other.type != value.type
                || !value.type.has(WrapperType.REFERS)
                || value.type.size() > LARGEST_SEARCHED
                || other.attachments != null
                || other.claim == null
                || other.rawCapacity() != 1
                || value.rawAddress() == 0) {
            return false;
        }
        return !pointsInto(value, other);
    }

    private static boolean pointsInto(Wrapper value, Wrapper other) {
        long end = value.rawAddress() + Math.min(value.type.size(), LARGEST_SEARCHED);
        long size = other.type.size();
        // At every offset, since the class may be packed; and a pointer may be just past the end.
        for (long at = value.rawAddress(); at + 8 <= end; at++) {
            if (Long.compareUnsigned(RawMemory.get64(at) - other.rawAddress(), size) <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Has a parent keep an object that it has come to point to. With no parent, nothing does. */
    public static void childOf(@Nullable Wrapper parent, @Nullable Wrapper child, boolean deletedByParent) {
        if (parent != null) {
            Holders.keep(parent, "", new Object[] {child});
            if (deletedByParent) {
                deletedBy(parent, child);
            }
        }
    }

    /**
     * Notes that {@code holder} will delete an object. The collector must then not destroy the object, unless that says when it
     * is deleted, nor the holder while Java can reach the object.
     */
    public static void deletedBy(Wrapper holder, @Nullable Wrapper object) {
        if (object == null || object.claim == null) {
            return;
        }
        boolean tells = object.peer != null || object.claim().watched;
        object.claim().links().fate = tells ? Links.Fate.AFTER_HOLDER : Links.Fate.LEFT_TO_HOLDER;
        // The holder's claim keeps an object with overrides reachable, so that must not refer back to it.
        if (object.peer == null) {
            object.attached().deleter = holder;
        }
    }

    /** Likewise for a holder whose destructor is hidden. An object that says when it is deleted needs no help. */
    public static void maybeDeletedBy(Wrapper holder, @Nullable Wrapper object) {
        if (object != null
                && object.claim != null
                && object.peer == null
                && !object.claim.watched
                && object.claim.isSole()) {
            deletedBy(holder, object);
        }
    }

    /** Ends the borrows and views of the containers in {@code object}, whose elements may have moved. */
    public static void resized(Wrapper object) {
        Wrapper root = rootOf(object);
        Attachments attachments = root == null ? Attachments.OF_PROCESS : root.attachments;
        if (attachments != null) {
            Holders.takeOver(object, attachments.invalidate(object.rawAddress(), object.type.size()));
        }
    }

    /** Returns the owned object that {@code object} is, or was borrowed from. */
    static @Nullable Wrapper rootOf(Wrapper object) {
        if (object.claim != null) {
            return object;
        }
        for (Source source : object.sources()) {
            if (source instanceof Source.Owner && source.target() instanceof Wrapper root) {
                return root;
            }
        }
        return null;
    }
}

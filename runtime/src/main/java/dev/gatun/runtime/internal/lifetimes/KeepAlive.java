package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules by which one object keeps another alive. Each runs after the call that made or changed the object. */
public final class KeepAlive {
    private static final int LARGEST_SEARCHED = 256;

    /** Past this, taking over an object's sources one by one would make each step of a loop slower than the last. */
    private static final int MOST_TAKEN_OVER = 16;

    private KeepAlive() {}

    /** Ties a view to what it looks into: closing or resizing any of that ends it. */
    public static <T extends Wrapper> @Nullable T view(@Nullable T view, @Nullable Object... sources) {
        return depend(view, true, sources);
    }

    /** Keeps reachable what a new object may point to. */
    public static <T extends Wrapper> @Nullable T refer(@Nullable T object, @Nullable Object... sources) {
        return depend(object, false, sources);
    }

    /** Makes a copy depend on what its original does, rather than on the original. */
    public static <T extends Wrapper> @Nullable T copy(@Nullable T copy, Wrapper original) {
        Attachments held = original.attachments;
        return held != null && held.isPointedInto()
                ? refer(copy, original.sources(), new Source.Kept(held.lend()))
                : refer(copy, (Object) original.sources());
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
    public static Object pointersOf(@Nullable Object value) {
        List<Object> needed = new ArrayList<>();
        addPointersOf(value, needed);
        return new Sources.Several(needed.toArray());
    }

    private static void addPointersOf(@Nullable Object value, List<Object> needed) {
        if (value instanceof Object[] elements) {
            for (Object element : elements) {
                addPointersOf(element, needed);
            }
        } else if (value instanceof Wrapper object) {
            Attachments held = object.attachments;
            if (object.sources().length > MOST_TAKEN_OVER) {
                needed.add(object);
            } else {
                needed.addAll(List.of(object.sources()));
            }
            if (held != null && held.isPointedInto()) {
                needed.add(new Source.Kept(held.lend()));
            }
        }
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
                root.attachments.invalidate(placeOf(old), 1);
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
                if (!checked && value instanceof Wrapper maker && maker.attachments != null) {
                    // It may have been handed a pointer to the copy of an array, and closing its maker does not end it.
                    sources.add(maker.attachments.lendCopies(), false);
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

    /** Keeps what a call stored in {@code holder} for as long as that lives, or for good with no holder. */
    public static void keep(@Nullable Wrapper holder, @Nullable Object... values) {
        Source[] sources = Sources.ofAddress().add(values, false).toArray();
        if (sources.length > 0) {
            attachments(holder).keep(sources);
        }
    }

    /** Has a parent keep an object that it has come to point to. With no parent, nothing does. */
    public static void childOf(@Nullable Wrapper parent, @Nullable Wrapper child, boolean deletedByParent) {
        if (parent != null) {
            keep(parent, child);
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

    /** Keeps the value of a pointer field, or of a variable with no holder, until it is overwritten. */
    public static void setField(@Nullable Wrapper holder, String field, @Nullable Object... values) {
        long address = holder == null ? 0 : holder.liveAddress();
        attachments(holder)
                .setField(address, field, Sources.ofAddress().add(values, false).toArray());
    }

    /** Ends the borrows and views of the containers in {@code object}, whose elements may have moved. */
    public static void resized(Wrapper object) {
        Wrapper root = rootOf(object);
        Attachments attachments = root == null ? Attachments.UNOWNED : root.attachments;
        if (attachments != null) {
            attachments.invalidate(object.rawAddress(), object.type.size());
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

    private static Attachments attachments(@Nullable Wrapper holder) {
        return holder == null ? Attachments.UNOWNED : Attachments.ofRoot(holder);
    }
}

package dev.gatun.runtime.glue;

import org.jspecify.annotations.Nullable;

/** Records what an object depends on, after the call that made or changed it. */
public final class Lifetimes {
    private Lifetimes() {}

    /** Ties a view to what it looks into: closing or resizing any of that ends it. */
    public static <T extends NativeObject> @Nullable T view(@Nullable T view, @Nullable Object... sources) {
        return depend(view, true, sources);
    }

    /** Keeps reachable what a new object may point to. */
    public static <T extends NativeObject> @Nullable T refer(@Nullable T object, @Nullable Object... sources) {
        return depend(object, false, sources);
    }

    /** Makes a copy depend on what its original does, rather than on the original. */
    public static <T extends NativeObject> @Nullable T copy(@Nullable T copy, NativeObject original) {
        Attachments held = original.attachments;
        return held != null && held.isPointedInto()
                ? refer(copy, original.sources, new Source.Kept(held.lend()))
                : refer(copy, (Object) original.sources);
    }

    private static <T extends NativeObject> @Nullable T depend(
            @Nullable T object, boolean checked, @Nullable Object[] values) {
        if (object == null) {
            return null;
        }
        Sources sources = Sources.ofValue();
        if (object.ownership == null) {
            sources.add(object.sources, true);
        }
        for (Object value : values) {
            if (value instanceof Frame frame && object.ownership != null) {
                object.attached().own(frame.temporaries());
            } else {
                // The elements of an array were copied, so they may be closed.
                sources.add(value, checked && !(value instanceof Object[]));
                if (!checked && value instanceof NativeObject maker && maker.attachments != null) {
                    // It may have been handed a pointer to the copy of an array, and closing its maker does not end it.
                    sources.add(maker.attachments.lendCopies(), false);
                }
            }
        }
        object.sources = sources.toArray();
        if (object.ownership != null && !object.type.has(NativeType.REFERS)) {
            object.ownership.outlives = new Object[] {object.sources, object.attachments};
        }
        return object;
    }

    /** Keeps what a call stored in {@code holder} for as long as that lives, or for good with no holder. */
    public static void keep(@Nullable NativeObject holder, @Nullable Object... values) {
        Source[] sources = Sources.ofAddress().add(values, false).toArray();
        if (sources.length > 0) {
            attachments(holder).keep(sources);
        }
    }

    /** Keeps the value of a pointer field, or of a variable with no holder, until it is overwritten. */
    public static void setField(@Nullable NativeObject holder, String field, @Nullable Object... values) {
        long address = holder == null ? 0 : holder.liveAddress();
        attachments(holder)
                .setField(address, field, Sources.ofAddress().add(values, false).toArray());
    }

    /** Ends the borrows and views of the containers in {@code object}, whose elements may have moved. */
    public static void resized(NativeObject object) {
        NativeObject root = rootOf(object);
        Attachments attachments = root == null ? Attachments.UNOWNED : root.attachments;
        if (attachments != null) {
            attachments.invalidate(object.address(), object.type.size());
        }
    }

    /** Returns the owned object that {@code object} is, or was borrowed from. */
    static @Nullable NativeObject rootOf(NativeObject object) {
        if (object.ownership != null) {
            return object;
        }
        for (Source source : object.sources) {
            if (source instanceof Source.Owner(NativeObject root)) {
                return root;
            }
        }
        return null;
    }

    private static Attachments attachments(@Nullable NativeObject holder) {
        return holder == null ? Attachments.UNOWNED : Attachments.ofRoot(holder);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.lifetimes.Addresses;
import dev.gatun.runtime.internal.lifetimes.CHandles;
import dev.gatun.runtime.internal.lifetimes.FreeFunction;
import dev.gatun.runtime.internal.lifetimes.OutPointers;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** What a library makes by itself, as a result or through an out-parameter, and the functions that free C handles. */
public final class Creations {
    public static final int BY_ADDRESS = FreeFunction.BY_ADDRESS;
    public static final int COUNTED = FreeFunction.COUNTED;
    public static final int COLLECTED = FreeFunction.COLLECTED;
    public static final int SHARED = FreeFunction.SHARED;

    /** An argument that may come back as the result, and that a new result does not keep. */
    private record Same(@Nullable Object argument) {}

    private Creations() {}

    public static Object unless(@Nullable Object argument) {
        return new Same(argument);
    }

    /** One call of a function that makes objects. */
    public static final class Call {
        private final long site;
        private final @Nullable FreeFunction free;

        private Call(long site, @Nullable FreeFunction free) {
            this.site = site;
            this.free = free;
        }

        /** Makes a result keep what the call was given. One of the arguments may come back, and is then nothing new. */
        @SuppressWarnings("ReferenceEquality")
        public <T extends NativeObject> @Nullable T returned(@Nullable T result, @Nullable Object... given) {
            for (Object each : given) {
                if ((each instanceof Same same ? same.argument() : each) == result) {
                    return result;
                }
            }
            if (result != null) {
                CHandles.made(result, true, site, free, given);
            }
            return result;
        }

        /** Likewise for a {@code T**}, which is filled in as the frame closes. */
        public void filled(Frame frame, @Nullable Pointer out, @Nullable Object... given) {
            if (out instanceof NativeObject object) {
                long before = Addresses.raw(object);
                frame.after(() -> CHandles.made(object, Addresses.raw(object) != before, site, free, given));
            } else if (out instanceof PointerPointer<?> && !out.isNull() && free != null) {
                CHandles.madeAt(RawMemory.get64(Pointers.of(out)), site, given);
            } else if (out != null) {
                OutPointers.filled(out, given);
            }
        }

        /** Likewise for a smart pointer or an optional. */
        public void filled(Frame frame, @Nullable Object @Nullable [] cell, @Nullable Object... given) {
            if (cell != null) {
                Object before = cell[0];
                frame.after(() -> Lifetimes.hold(isSame(before, cell[0]) ? null : cell[0], given));
            }
        }

        @SuppressWarnings("ReferenceEquality")
        private static boolean isSame(@Nullable Object one, @Nullable Object other) {
            return one == other;
        }
    }

    /** One call of a free function. */
    public static final class Freeing {
        private final CHandles.Freeing call;

        private Freeing(@Nullable Pointer handle) {
            call = new CHandles.Freeing(handle);
        }

        public void done(long status, int traits) {
            call.done(status, traits);
        }
    }

    public static Call at(long site) {
        return new Call(site, null);
    }

    /** Takes the slot of the function that frees what is made, and its {@linkplain FreeFunction traits}. */
    public static Call at(long site, Library library, int free, int traits) {
        return new Call(site, new FreeFunction(library.shim(), free, traits));
    }

    public static Freeing freeing(@Nullable Pointer handle) {
        return new Freeing(handle);
    }

    /** Follows a function that has taken one more reference to a handle. */
    public static void counted(@Nullable NativeObject handle) {
        if (handle != null) {
            CHandles.counted(handle);
        }
    }

    /** Likewise for one that returns a handle. If that is another, it has its own count. */
    public static void counted(@Nullable NativeObject handle, long result) {
        counted(handle != null && Addresses.raw(handle) == result ? handle : null);
    }
}

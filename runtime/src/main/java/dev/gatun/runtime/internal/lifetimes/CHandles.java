package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.callbacks.CallbackThread;
import dev.gatun.runtime.internal.calls.Shim;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** How the objects that a library makes by itself begin, and how a C handle ends. The collector frees none unless told to. */
public final class CHandles {
    private static final class HandleClaim extends Claim {
        private final FreeFunction free;
        private final long address;

        HandleClaim(Wrapper holder, FreeFunction free) {
            super(holder);
            this.free = free;
            address = holder.rawAddress();
        }

        @Override
        void destroy() {
            free.call(address);
        }

        @Override
        long share(Shim sharer, long share) {
            throw new IllegalStateException("A C handle cannot be shared");
        }
    }

    private CHandles() {}

    /**
     * Follows a function that has made an object, which may point to anything that it was given.
     *
     * @param isNew false if the function was given the same address, and may only have changed the object
     */
    public static void made(
            Wrapper object, boolean isNew, long site, @Nullable FreeFunction free, @Nullable Object[] given) {
        if (object.claim != null || object.rawAddress() == 0) {
            return;
        }
        Source[] sources = needed(object, given);
        if (free == null) {
            if (isNew) {
                object.dependOn(Sources.ofAddress()
                        .add(object.sources(), true)
                        .add(sources, false)
                        .toArray());
            } else {
                Holder.of(object).slot(site, 0, Holder.MOST_SLOTS_OF_OBJECTS).set(sources);
            }
            return;
        }
        object.dependOn(Source.NONE);
        if (isNew && free.has(FreeFunction.COLLECTED)) {
            object.attachments = null;
            object.holder = null;
            object.own(new HandleClaim(object, free));
        } else if (isNew || isOwner(object)) {
            (isNew ? Unowned.made(object) : Unowned.of(object)).handle = new CHandle(free, object);
            if (CheckedMode.ON) {
                CheckedMode.owned(object);
            }
        }
        if (sources.length > 0) {
            Holder.of(object).slot(site, 0, Holder.MOST_SLOTS_OF_OBJECTS).set(sources);
        }
    }

    /** Likewise where Java has only the address. */
    public static void madeAt(long address, long site, @Nullable Object[] given) {
        Source[] sources = needed(null, given);
        if (address != 0 && sources.length > 0) {
            Unowned.at(address)
                    .holderAt(address, null, Source.NONE)
                    .slot(site, 0, Holder.MOST_SLOTS_OF_OBJECTS)
                    .set(sources);
        }
    }

    /** Another handle needs no keeping, but the new one may point to the text that that was given. */
    @SuppressWarnings("ReferenceEquality")
    private static Source[] needed(@Nullable Wrapper made, @Nullable Object[] given) {
        if (given.length == 0) {
            return Source.NONE;
        }
        Sources sources = Sources.ofAddress();
        for (Object each : given) {
            if (each != made) {
                sources.add(each, false);
                List<Source> memory = each instanceof Wrapper object ? KeepAlive.keptBy(object, false) : List.of();
                // A walk from handle to handle would otherwise gather the text of every step.
                sources.add(
                        memory.subList(0, Math.min(memory.size(), Holder.MOST_LISTED))
                                .toArray(),
                        false);
            }
        }
        return sources.toArray();
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isOwner(Wrapper object) {
        CHandle handle = object.attachments == null ? null : object.attachments.handle;
        return handle != null && handle.owner.get() == object;
    }

    /** Returns whether {@link #close} is what closes this wrapper. */
    public static boolean isHandle(Wrapper object) {
        return object.claim == null && isOwner(object);
    }

    /** Gives back one reference. */
    public static void close(Wrapper object) {
        Attachments attachments = object.attachments;
        CHandle handle = attachments == null ? null : attachments.handle;
        long address = object.rawAddress();
        if (attachments == null || handle == null || handle.free == null || address == 0) {
            return;
        }
        boolean last = !handle.dropCounted();
        if (last && !giveUp(attachments, object)) {
            return;
        }
        try {
            handle.free.call(address);
        } finally {
            if (last) {
                end(object, address, attachments, handle.free.has(FreeFunction.COUNTED));
            }
        }
        CallbackThread.afterCall();
    }

    /** Returns whether this call was the one that did. */
    private static boolean giveUp(Attachments attachments, Wrapper object) {
        synchronized (attachments) {
            if (attachments.handle == null) {
                return false;
            }
            if (CheckedMode.ON) {
                CheckedMode.closing(object);
            }
            attachments.handle = null;
            return true;
        }
    }

    /** Follows a function that has taken one more reference. */
    public static void counted(Wrapper object) {
        if (object.place() != 0) {
            Attachments attachments = object.claim == null ? Unowned.of(object) : object.attached();
            synchronized (attachments) {
                CHandle handle = attachments.handle;
                if (handle == null) {
                    handle = new CHandle(null, null);
                    attachments.handle = handle;
                }
                handle.counted.incrementAndGet();
            }
        }
    }

    /** A call of a free function, from before it starts: afterwards another thread may have made a handle in the same place. */
    public static final class Freeing {
        private final @Nullable Pointer given;
        private final long address;
        private final @Nullable Attachments attachments;

        public Freeing(@Nullable Pointer given) {
            this.given = given;
            long word = Addresses.ofPointer(given);
            address = given instanceof PointerPointer<?> && word != 0 ? RawMemory.get64(word) : word;
            attachments = given instanceof Wrapper object && (object.claim != null || isOwner(object))
                    ? object.attachments
                    : Unowned.ifAny(address);
        }

        /**
         * Ends the wrappers that are known.
         *
         * @param status what the function returned. If that is not zero, it may have refused, so they stay usable
         * @param traits those of the {@link FreeFunction}
         */
        @SuppressWarnings("ReferenceEquality")
        public void done(long status, int traits) {
            CHandle handle = attachments == null ? null : attachments.handle;
            if (address == 0 || (handle != null && handle.dropCounted())) {
                return;
            }
            if ((traits & FreeFunction.SHARED) != 0
                    && given instanceof Wrapper other
                    && other.claim == null
                    && (handle == null || handle.owner.get() != other)) {
                if ((traits & FreeFunction.BY_ADDRESS) == 0) {
                    other.markFreed();
                }
                return;
            }
            if (attachments != null) {
                attachments.handle = null;
            }
            Wrapper owner = handle == null ? null : handle.owner.get();
            if (given instanceof Wrapper object && object.claim != null) {
                // What Java constructed is only emptied by such a function.
                if (!(object.claim instanceof HandleClaim)) {
                    return;
                }
                object.claim.end();
                owner = object;
            }
            if (owner != null && CheckedMode.ON) {
                CheckedMode.ended(owner);
            }
            if (status == 0) {
                boolean counted = (traits & FreeFunction.COUNTED) != 0;
                // A function that takes the pointer's address sets it to null itself.
                boolean clears = (traits & FreeFunction.BY_ADDRESS) != 0;
                end(given instanceof Wrapper object && !clears ? object : null, address, attachments, counted);
                if (owner != null && owner != given && owner.rawAddress() == address) {
                    owner.markFreed();
                }
            }
        }
    }

    private static void end(
            @Nullable Wrapper object, long address, @Nullable Attachments attachments, boolean counted) {
        if (attachments != null && !counted) {
            Unowned.ended(address, attachments);
            attachments.release();
        }
        if (object != null) {
            object.markFreed();
        }
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Segments;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Gathers the root owners behind a call's arguments. Borrows and views are looked through, so chains do not grow. */
public final class Sources {
    /** The reference count of a pointer that C++ returned. JavaCPP's own pointers that count nothing say -1. */
    public static final int COUNT_OF_RETURNED = -2;

    private static final int FEW = 8;
    private static final int LARGEST_HANDLE = 32;

    private final List<Source> found = new ArrayList<>(2);
    private final boolean ofValue;
    private @Nullable Set<Object> seen;

    /** Values to add together. It is no array, so that it can stand among varargs. */
    static final class Several {
        final Object[] values;

        Several(Object[] values) {
            this.values = values;
        }
    }

    private Sources(boolean ofValue) {
        this.ofValue = ofValue;
    }

    /** Starts the sources of an object that holds copies of its arguments' pointers. */
    static Sources ofValue() {
        return new Sources(true);
    }

    /** Starts the sources of an address, which may lie inside any argument. */
    public static Sources ofAddress() {
        return new Sources(false);
    }

    /** Returns what keeps a value alive, and the memory that it points into. */
    static Source[] keeping(@Nullable Object value) {
        return value != null && standsAlone(value)
                ? new Source[] {new Source.Kept(value)}
                : ofAddress().add(value, false).toArray();
    }

    /** Returns whether a value is its own only source, now and later. */
    static boolean standsAlone(@Nullable Object value) {
        return value instanceof Wrapper object
                ? object.claim != null && !object.type.has(WrapperType.REFERS)
                : value instanceof Pointer;
    }

    /** Adds {@code value}, whose closing or resizing ends the dependent if {@code checked}. */
    public Sources add(@Nullable Object value, boolean checked) {
        if (value instanceof Wrapper object) {
            addObject(object, checked);
        } else if (value instanceof Object[] elements) {
            for (Object element : elements) {
                add(element, checked);
            }
        } else if (value instanceof Pointer pointer) {
            addSource(new Source.Owner(pointer), checked && !pointer.isNull());
        } else if (value instanceof Buffer buffer) {
            addSource(new Source.Kept(buffer), false);
        } else if (value instanceof CallFrame frame) {
            addSource(new Source.Kept(frame.temporaries()), false);
        } else if (value instanceof Optional<?> optional) {
            add(optional.orElse(null), checked);
        } else if (value instanceof Several several) {
            add(several.values, checked);
        } else if (value instanceof Source source) {
            addSource(source, checked);
        } else if (value != null && Segments.isSegment(value)) {
            addSource(new Source.Segment(value), checked);
        }
        return this;
    }

    /** Adds the raw memory that any of these objects was given, and in which an address that came from them may lie. */
    public Sources addMemoryAt(long address, @Nullable Object[] values) {
        for (Object value : values) {
            Holder holder = value instanceof Wrapper object ? Holder.ifAny(object) : null;
            if (holder != null) {
                List<Source> memory = new ArrayList<>(0);
                holder.shareMemoryAt(address, memory);
                memory.forEach(source -> addSource(source, false));
            }
        }
        return this;
    }

    public Source[] toArray() {
        return found.toArray(Source.NONE);
    }

    private void addObject(Wrapper object, boolean checked) {
        object.complete();
        boolean borrowed = object.claim == null;
        boolean refers = object.type.has(WrapperType.REFERS);
        if (!borrowed && !(refers && ofValue && isOnlyAHandle(object))) {
            addSource(new Source.Owner(object), checked);
        }
        if (borrowed || refers) {
            add(object.sources(), checked);
        }
        if (checked && object.type.has(WrapperType.RESIZABLE)) {
            // By its last byte, since a variant begins where the container inside it does.
            addSource(Attachments.ofRoot(object).storageAt(object.rawAddress() + object.type.size() - 1), true);
        }
    }

    /** A small object that was made from others, and holds nothing else, has no storage to point into. */
    private static boolean isOnlyAHandle(Wrapper object) {
        return object.sources().length > 0 && object.attachments == null && object.type.size() <= LARGEST_HANDLE;
    }

    private void addSource(Source source, boolean checked) {
        Source entry = checked || source instanceof Source.Kept ? source : new Source.Kept(source.target());
        if (isNew(entry)) {
            found.add(entry);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Pointers are equal by address, and only one of them may be the owner.
    private boolean isNew(Source entry) {
        if (found.size() > FEW && entry instanceof Source.Kept) {
            if (seen == null) {
                seen = Collections.newSetFromMap(new IdentityHashMap<>());
                for (Source earlier : found) {
                    seen.add(earlier.target());
                }
            }
            return seen.add(entry.target());
        }
        for (Source earlier : found) {
            if (earlier.target() == entry.target() && earlier.getClass() == entry.getClass()) {
                return false;
            }
        }
        return true;
    }

    static boolean areLive(Source[] sources) {
        // What an element of a container has, with no loop and no dispatch.
        if (sources.length == 2
                && sources[0] instanceof Source.Owner owner
                && sources[1] instanceof Source.Storage storage) {
            return owner.isLive() && storage.isLive();
        }
        for (Source source : sources) {
            if (!source.isLive()) {
                return false;
            }
        }
        return true;
    }

    static boolean contains(Wrapper object, long address) {
        long size = object.type.size() * Math.max(1, object.rawCapacity());
        return Long.compareUnsigned(address - object.rawAddress(), size) < 0;
    }

    /** Returns whether an address is that of a pointer which the program made, and gave to one of these owners. */
    public static boolean isUsersOwn(long address, Source[] owners) {
        for (Source owner : owners) {
            if (owner.target() instanceof Wrapper object
                    ? isAmong(address, object.sources()) || hasPointerAt(object, address)
                    : isAmong(address, owner)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasPointerAt(Wrapper object, long address) {
        List<Holder> holders =
                object.attachments == null ? null : object.attachments.holdersIn(0, Long.MAX_VALUE, Holder.MOST_LISTED);
        return holders != null && holders.stream().anyMatch(holder -> holder.hasPointerAt(address));
    }

    /** Returns whether a target is raw memory, which keeps no object alive and so makes no chain. */
    static boolean isMemory(Object target) {
        return !(target instanceof Wrapper || target instanceof Bundle);
    }

    /** Returns the size of raw memory, as far as it is known. */
    static long bytesOf(Object memory) {
        if (memory instanceof Pointer pointer) {
            return pointer.capacity() * pointer.sizeof();
        }
        return memory instanceof Temporaries copies
                ? copies.bytes()
                : memory instanceof Buffer buffer ? buffer.capacity() : 0;
    }

    /** Returns whether a pointer has a known extent that lacks an address. */
    static boolean isOutside(Pointer pointer, long address) {
        return pointer.capacity() > 0
                && Long.compareUnsigned(address - pointer.address(), pointer.capacity() * pointer.sizeof()) > 0;
    }

    /** Returns whether one of these is a pointer that the program made, with this address. */
    static boolean isAmong(long address, Source... sources) {
        for (Source source : sources) {
            if (source.target() instanceof Pointer pointer
                    && Addresses.raw(pointer) == address
                    && !isFromCpp(pointer)
                    && !(pointer instanceof Wrapper)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a pointer was built on one that C++ returned, which JavaCPP shows only by passing on the count. */
    static boolean isFromCpp(Pointer pointer) {
        return pointer.referenceCount() == COUNT_OF_RETURNED;
    }
}

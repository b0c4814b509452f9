package dev.gatun.runtime.internal.lifetimes;

import java.util.Objects;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Turns Java objects into the addresses that C++ is given, and refuses those that have ended. */
public final class Addresses {
    private Addresses() {}

    /** Returns the address of a type's part of {@code object}, for a receiver, a reference or a value. */
    public static <T extends Wrapper> long at(WrapperType<T> type, T object) {
        return object != null && (object.isPlainly(type) || object.isLivePart(type))
                ? object.rawAddress()
                : checkedAt(type, object);
    }

    private static <T extends Wrapper> long checkedAt(WrapperType<T> type, @Nullable T object) {
        long address = atOrNull(type, Objects.requireNonNull(object, "null was passed for a C++ reference or value"));
        if (address == 0) {
            throw new NullPointerException("This " + type.name() + " is a null pointer");
        }
        return address;
    }

    /** Likewise for a pointer. */
    @SuppressWarnings("ReferenceEquality")
    public static <T extends Wrapper> long atOrNull(WrapperType<T> type, @Nullable T object) {
        if (object == null) {
            return 0;
        }
        long address = CheckedMode.ON ? CheckedMode.use(object) : object.liveAddress();
        return object.type == type ? address : upcast(type, object.type, address);
    }

    /** Likewise with no check, for the runtime's own look at an object. */
    static long partOf(WrapperType<?> type, Wrapper object) {
        return upcast(type, object.type, object.rawAddress());
    }

    /** Returns the address of the current element, which is zero for an opaque handle that is not filled in yet. */
    public static long of(Wrapper object) {
        return object.liveAddress();
    }

    @SuppressWarnings("ReferenceEquality")
    private static long upcast(WrapperType<?> to, WrapperType<?> from, long derived) {
        long address = derived;
        for (WrapperType<?> type = from; type != to && address != 0; type = Objects.requireNonNull(type.base())) {
            int slot = type.slot() + TypeSlots.BASE;
            address = type.has(WrapperType.VIRTUAL_BASE)
                    ? type.shim().call(slot, address, 0, 0)
                    : address + type.shim().offset(slot);
        }
        return address;
    }

    /** Returns what JavaCPP's {@code address()} would, though a generated class may forward that method to C++. */
    public static long raw(Pointer pointer) {
        return pointer instanceof Wrapper object ? object.rawAddress() : pointer.address();
    }

    /** Returns where any of JavaCPP's pointers points, with its position. */
    public static long ofPointer(@Nullable Pointer pointer) {
        if (pointer == null) {
            return 0;
        }
        if (pointer instanceof Wrapper object) {
            return object.liveAddress();
        }
        if (pointer.isNull()) {
            // Closing clears the address and leaves the capacity.
            if (pointer.capacity() > 0) {
                throw new IllegalStateException("This " + pointer.getClass().getSimpleName() + " is closed");
            }
            return 0;
        }
        return pointer.position() == 0 ? pointer.address() : pointer.address() + pointer.position() * pointer.sizeof();
    }
}

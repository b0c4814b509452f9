package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.lifetimes.OwnershipTransfers;
import org.jspecify.annotations.Nullable;

/** Hands Java's objects to C++ smart pointers. {@link OwnershipTransfers} says what each word holds. */
public final class Transfers {
    private Transfers() {}

    public static <T extends NativeObject> long shared(Frame frame, NativeType<T> type, @Nullable T object) {
        return OwnershipTransfers.shared(frame, type, object);
    }

    public static <T extends NativeObject> long counted(Frame frame, NativeType<T> type, @Nullable T object) {
        return OwnershipTransfers.counted(frame, type, object);
    }

    public static <T extends NativeObject> long moved(Frame frame, NativeType<T> type, @Nullable T object) {
        return OwnershipTransfers.moved(frame, type, object);
    }

    public static <T extends NativeObject> long unique(Frame frame, NativeType<T> type, @Nullable T object) {
        return OwnershipTransfers.unique(frame, type, object);
    }

    public static <T extends NativeObject> @Nullable T ifSole(@Nullable T object) {
        return OwnershipTransfers.ifSole(object);
    }
}

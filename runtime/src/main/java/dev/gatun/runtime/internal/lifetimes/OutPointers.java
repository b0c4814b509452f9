package dev.gatun.runtime.internal.lifetimes;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Keeps the copies of a call's arguments for as long as a {@code char**} that it filled in may point into them. */
public final class OutPointers {
    private static final Map<Long, Keeper> BY_CELL = new ConcurrentHashMap<>();

    private static final class Keeper extends Claim {
        final long cell;
        final WeakReference<Pointer> pointer;

        @SuppressWarnings("UnusedVariable")
        volatile Source[] sources = Source.NONE;

        Keeper(Pointer pointer, long cell) {
            super(pointer);
            this.cell = cell;
            this.pointer = new WeakReference<>(pointer);
        }

        @Override
        void destroy() {
            BY_CELL.remove(cell, this);
        }
    }

    private OutPointers() {}

    @SuppressWarnings("ReferenceEquality")
    public static void filled(Pointer pointer, @Nullable Object[] given) {
        long cell = Addresses.ofPointer(pointer);
        if (cell == 0) {
            return;
        }
        Keeper keeper = BY_CELL.get(cell);
        if (keeper == null || keeper.pointer.get() != pointer) {
            keeper = new Keeper(pointer, cell);
            BY_CELL.put(cell, keeper);
        }
        keeper.sources = Sources.ofAddress().add(given, false).toArray();
    }
}

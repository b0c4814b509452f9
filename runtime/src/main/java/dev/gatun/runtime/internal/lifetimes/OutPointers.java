package dev.gatun.runtime.internal.lifetimes;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Keeps the copies of a call's arguments for as long as a {@code char**} that it filled in may point into them. */
public final class OutPointers {
    private static final Map<Identity, Keeper> KEEPERS = new ConcurrentHashMap<>();

    /** A pointer's own {@code equals} goes by its address, which the call changes. */
    private static final class Identity extends WeakReference<Pointer> {
        private final int hash;

        Identity(Pointer pointer) {
            super(pointer);
            hash = System.identityHashCode(pointer);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Pointer pointer = get();
            return other == this || (pointer != null && other instanceof Identity that && that.refersTo(pointer));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private static final class Keeper extends Claim {
        final Identity key;

        @SuppressWarnings("UnusedVariable")
        volatile Source[] sources = Source.NONE;

        Keeper(Pointer pointer, Identity key) {
            super(pointer);
            this.key = key;
        }

        @Override
        void destroy() {
            KEEPERS.remove(key, this);
        }
    }

    private OutPointers() {}

    public static void filled(Pointer pointer, @Nullable Object[] given) {
        KEEPERS.computeIfAbsent(new Identity(pointer), key -> new Keeper(pointer, key)).sources =
                Sources.ofAddress().add(given, false).toArray();
    }
}

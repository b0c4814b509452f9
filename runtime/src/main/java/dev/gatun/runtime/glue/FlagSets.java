package dev.gatun.runtime.glue;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Converts between the bits of C and sets of a generated enum. Bits that no constant has stay with the set that they came in. */
@SuppressWarnings("EnumOrdinal") // A table by ordinal keeps a call as cheap as one with an int.
public final class FlagSets<E extends Enum<E>> {
    private final Class<E> type;
    private final E[] constants;
    private final long[] bits;
    private final long mask;
    private final Map<Identity, Long> unlisted = new ConcurrentHashMap<>();
    private final ReferenceQueue<Set<?>> collected = new ReferenceQueue<>();

    /** A set's own {@code equals} goes by its elements. */
    private static final class Identity extends WeakReference<Set<?>> {
        private final int hash;

        Identity(Set<?> set, @Nullable ReferenceQueue<Set<?>> queue) {
            super(set, queue);
            hash = System.identityHashCode(set);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Set<?> set = get();
            return other == this || (set != null && other instanceof Identity that && that.refersTo(set));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** Takes the number of bits that the enum's values have. */
    public FlagSets(Class<E> type, E[] constants, ToLongFunction<E> value, int width) {
        this.type = type;
        this.constants = constants;
        mask = -1L >>> (Long.SIZE - width);
        bits = new long[constants.length];
        for (E constant : constants) {
            bits[constant.ordinal()] = value.applyAsLong(constant) & mask;
        }
    }

    /** A constant for several bits is in the set only if it has one that no constant for a single bit does. */
    public EnumSet<E> setOf(long value) {
        EnumSet<E> set = EnumSet.noneOf(type);
        long left = value & mask;
        for (int i = 0; i < bits.length; i++) {
            if (Long.bitCount(bits[i]) == 1 && (bits[i] & left) != 0) {
                set.add(constants[i]);
                left &= ~bits[i];
            }
        }
        for (int i = 0; left != 0 && i < bits.length; i++) {
            if ((bits[i] & left) != 0 && (bits[i] & ~value) == 0) {
                set.add(constants[i]);
                left &= ~bits[i];
            }
        }
        if (left != 0) {
            for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
                unlisted.remove(gone);
            }
            unlisted.put(new Identity(set, collected), left);
        }
        return set;
    }

    public long bitsOf(Set<E> set) {
        long value = unlisted.isEmpty() ? 0 : unlisted.getOrDefault(new Identity(set, null), 0L);
        for (E flag : set) {
            value |= bits[flag.ordinal()];
        }
        return value;
    }
}

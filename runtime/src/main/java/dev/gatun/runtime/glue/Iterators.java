package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.lifetimes.Claim;
import dev.gatun.runtime.internal.lifetimes.Sources;
import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The iterators of generated classes. Those of the standard containers hold no C++ iterator, so they cannot dangle. */
public final class Iterators {
    private Iterators() {}

    public static <T extends @Nullable Object> Iterator<T> indexed(LongSupplier size, LongFunction<T> element) {
        return new Iterator<>() {
            private long next;

            // Spares a loop asking twice. Should the container shrink in between, reading the element checks.
            private boolean promised;

            @Override
            public boolean hasNext() {
                promised = next < size.getAsLong();
                return promised;
            }

            @Override
            public T next() {
                if (!promised && !hasNext()) {
                    throw new NoSuchElementException();
                }
                promised = false;
                try {
                    return element.apply(next++);
                } catch (IndexOutOfBoundsException shrunk) {
                    throw new NoSuchElementException(shrunk);
                }
            }
        };
    }

    /** Iterates over an array, primitive or not, whose boxed elements are {@code T}s. */
    @SuppressWarnings("unchecked")
    public static <T extends @Nullable Object> Iterator<T> over(Object array) {
        return indexed(() -> Array.getLength(array), i -> (T) Array.get(array, (int) i));
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Iterator<Map.Entry<K, V>> entries(
            Object keys, Object values) {
        Iterator<K> key = over(keys);
        Iterator<V> value = over(values);
        return indexed(
                () -> Array.getLength(keys), i -> new AbstractMap.SimpleImmutableEntry<>(key.next(), value.next()));
    }

    /** Walks from {@code begin()} to {@code end()} with a block that holds both; see {@code ranges.hpp}. */
    public static <T extends @Nullable Object> Iterator<T> range(
            NativeObject range, long cursor, LongPredicate advance, LongFunction<T> current) {
        return new Range<>(range, cursor, advance, current);
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Map.Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(key, value);
    }

    private static final class Range<T extends @Nullable Object> implements Iterator<T> {
        private final long cursor;
        private final LongPredicate advance;
        private final LongFunction<T> current;
        private final Claim claim;

        /** It advances as late as it can, since that may overwrite the element before. */
        private boolean advanced;

        Range(NativeObject range, long cursor, LongPredicate advance, LongFunction<T> current) {
            this.cursor = cursor;
            this.advance = advance;
            this.current = current;
            claim = Claim.ofBlock(this, cursor);
            claim.dependOn(Sources.ofAddress().add(range, false).toArray());
        }

        @Override
        public boolean hasNext() {
            if (!advanced && !claim.hasEnded()) {
                advanced = advance.test(cursor);
                if (!advanced) {
                    claim.free();
                }
                Jdk.keepReachable(this);
            }
            return advanced;
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            advanced = false;
            try {
                return current.apply(cursor);
            } finally {
                Jdk.keepReachable(this);
            }
        }
    }
}

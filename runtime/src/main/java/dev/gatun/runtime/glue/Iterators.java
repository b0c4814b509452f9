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
import org.jspecify.annotations.Nullable;

/** The iterators of generated classes. Those of the standard containers hold no C++ iterator, so they cannot dangle. */
public final class Iterators {
    private Iterators() {}

    /** Iterates over an array, primitive or not, whose boxed elements are {@code T}s. */
    public static <T extends @Nullable Object> Iterator<T> over(Object array) {
        return new IndexedIterator<>() {
            @Override
            protected long $size() {
                return Array.getLength(array);
            }

            @Override
            protected T $get(long i) {
                return Snapshot.element(array, (int) i);
            }
        };
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Iterator<Map.Entry<K, V>> entries(
            Object keys, Object values) {
        return new IndexedIterator<>() {
            @Override
            protected long $size() {
                return Array.getLength(keys);
            }

            @Override
            protected Map.Entry<K, V> $get(long i) {
                return entry(Snapshot.element(keys, (int) i), Snapshot.element(values, (int) i));
            }
        };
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

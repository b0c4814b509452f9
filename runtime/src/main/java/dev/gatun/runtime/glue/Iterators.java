package dev.gatun.runtime.glue;

import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The iterators of generated containers. None holds a C++ iterator, so none can dangle. */
public final class Iterators {
    private Iterators() {}

    public static <T extends @Nullable Object> Iterator<T> indexed(LongSupplier size, LongFunction<T> element) {
        return new Iterator<>() {
            private long next;

            @Override
            public boolean hasNext() {
                return next < size.getAsLong();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return element.apply(next++);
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
}

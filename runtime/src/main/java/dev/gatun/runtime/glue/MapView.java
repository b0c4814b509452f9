package dev.gatun.runtime.glue;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A generated container as a map. */
public final class MapView<K extends @Nullable Object, V extends @Nullable Object> extends AbstractMap<K, V> {
    private final Class<K> type;
    private final SetView<K> keys;
    private final Supplier<Object> values;
    private final Function<K, V> get;
    private final @Nullable BiConsumer<K, V> put;
    private final UnaryOperator<V> copy;

    /** Takes the container's methods, as {@link SetView} does. */
    public MapView(
            Class<K> type,
            Supplier<Object> keys,
            Supplier<Object> values,
            LongSupplier size,
            Predicate<K> contains,
            Function<K, V> get,
            @Nullable BiConsumer<K, V> put,
            Consumer<K> erase,
            UnaryOperator<K> copyKey,
            UnaryOperator<V> copy) {
        this.type = type;
        this.keys = new SetView<>(type, keys, size, contains, null, erase, copyKey);
        this.values = values;
        this.get = get;
        this.put = put;
        this.copy = copy;
    }

    @Override
    public int size() {
        return keys.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return keys.contains(key);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        return key != null && containsKey(key) ? get.apply(type.cast(key)) : null;
    }

    @Override
    public @Nullable V put(K key, V value) {
        V before = copyAt(key);
        Views.supported(put).accept(key, value);
        return before;
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        V before = copyAt(key);
        keys.remove(key);
        return before;
    }

    private @Nullable V copyAt(@Nullable Object key) {
        return key != null && containsKey(key) ? copy.apply(get.apply(type.cast(key))) : null;
    }

    @Override
    public void clear() {
        keys.clear();
    }

    @Override
    public Set<K> keySet() {
        return keys;
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return keys.size();
            }

            @Override
            public boolean contains(@Nullable Object other) {
                return other instanceof Map.Entry<?, ?> entry
                        && containsKey(entry.getKey())
                        && Objects.equals(get(entry.getKey()), entry.getValue());
            }

            @Override
            public boolean remove(@Nullable Object other) {
                return other instanceof Map.Entry<?, ?> entry && contains(entry) && keys.remove(entry.getKey());
            }

            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Entries();
            }
        };
    }

    private final class Entries implements Iterator<Map.Entry<K, V>> {
        private final SetView<K>.Walk walk = keys.walk();
        private final Iterator<V> valuesBefore = Iterators.over(values.get());

        @Override
        public boolean hasNext() {
            return walk.hasNext();
        }

        @Override
        public Map.Entry<K, V> next() {
            K key = walk.next();
            V value = valuesBefore.next();
            // A removal has ended the values that were borrowed. In a multimap, it has taken others of the same key
            // too.
            boolean ended = walk.hasRemoved() && value instanceof NativeObject && containsKey(key);
            return new Written(key, ended ? get.apply(key) : value);
        }

        @Override
        public void remove() {
            walk.remove();
        }
    }

    @SuppressWarnings("serial") // It is no more serializable than its map.
    private final class Written extends SimpleEntry<K, V> {
        Written(K key, V value) {
            super(key, value);
        }

        @Override
        public V setValue(V value) {
            V before = copy.apply(getValue());
            Views.supported(put).accept(getKey(), value);
            super.setValue(value);
            return before;
        }
    }
}

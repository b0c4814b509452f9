package dev.gatun.runtime.glue;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Java's collections over generated containers. They hold no elements, and a null action is one that the container lacks. */
public final class Views {
    private Views() {}

    public static <T extends @Nullable Object> List<T> list(
            LongSupplier size,
            LongFunction<T> get,
            @Nullable BiConsumer<Long, T> put,
            @Nullable Consumer<T> append,
            @Nullable LongConsumer erase,
            UnaryOperator<T> copy) {
        return new AbstractList<>() {
            @Override
            public int size() {
                return Math.toIntExact(size.getAsLong());
            }

            @Override
            public T get(int index) {
                return get.apply(Objects.checkIndex(index, size()));
            }

            @Override
            public T set(int index, T element) {
                T before = copy.apply(get(index));
                supported(put).accept((long) index, element);
                return before;
            }

            @Override
            public void add(int index, T element) {
                supported(index == size() ? append : null).accept(element);
                modCount++;
            }

            @Override
            public T remove(int index) {
                T before = copy.apply(get(index));
                supported(erase).accept(index);
                modCount++;
                return before;
            }
        };
    }

    public static <T extends @Nullable Object> Set<T> set(
            Class<T> type,
            Iterable<T> elements,
            LongSupplier size,
            Predicate<T> contains,
            @Nullable Consumer<T> insert,
            Consumer<T> erase) {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return Math.toIntExact(size.getAsLong());
            }

            @Override
            public boolean contains(@Nullable Object element) {
                return type.isInstance(element) && contains.test(type.cast(element));
            }

            @Override
            public boolean add(T element) {
                int before = size();
                supported(insert).accept(element);
                return size() > before;
            }

            @Override
            public boolean remove(@Nullable Object element) {
                boolean present = contains(element);
                if (present) {
                    erase.accept(type.cast(element));
                }
                return present;
            }

            @Override
            public Iterator<T> iterator() {
                return removing(elements.iterator(), erase);
            }
        };
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Map<K, V> map(
            Class<K> type,
            Iterable<Map.Entry<K, V>> entries,
            LongSupplier size,
            Predicate<K> contains,
            Function<K, V> get,
            @Nullable BiConsumer<K, V> put,
            Consumer<K> erase,
            UnaryOperator<V> copy) {
        return new AbstractMap<>() {
            @Override
            public boolean containsKey(@Nullable Object key) {
                return type.isInstance(key) && contains.test(type.cast(key));
            }

            @Override
            public @Nullable V get(@Nullable Object key) {
                return key != null && containsKey(key) ? get.apply(type.cast(key)) : null;
            }

            @Override
            public @Nullable V put(K key, V value) {
                V before = copyAt(key);
                supported(put).accept(key, value);
                return before;
            }

            @Override
            public @Nullable V remove(@Nullable Object key) {
                V before = copyAt(key);
                if (containsKey(key)) {
                    erase.accept(type.cast(key));
                }
                return before;
            }

            private @Nullable V copyAt(@Nullable Object key) {
                return key != null && containsKey(key) ? copy.apply(get.apply(type.cast(key))) : null;
            }

            @Override
            public Set<Map.Entry<K, V>> entrySet() {
                return new AbstractSet<>() {
                    @Override
                    public int size() {
                        return Math.toIntExact(size.getAsLong());
                    }

                    @Override
                    public Iterator<Map.Entry<K, V>> iterator() {
                        return removing(entries.iterator(), entry -> erase.accept(entry.getKey()));
                    }
                };
            }
        };
    }

    private static <T extends @Nullable Object> Iterator<T> removing(Iterator<T> snapshot, Consumer<T> erase) {
        return new Iterator<>() {
            private final List<T> last = new ArrayList<>(1);

            @Override
            public boolean hasNext() {
                return snapshot.hasNext();
            }

            @Override
            public T next() {
                last.clear();
                last.add(snapshot.next());
                return last.get(0);
            }

            @Override
            public void remove() {
                if (last.isEmpty()) {
                    throw new IllegalStateException("There is no element to remove");
                }
                erase.accept(last.remove(0));
            }
        };
    }

    private static <A> A supported(@Nullable A action) {
        if (action == null) {
            throw new UnsupportedOperationException("The C++ container cannot do this");
        }
        return action;
    }
}

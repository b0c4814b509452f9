package dev.gatun.runtime.glue;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A generated container as a set, or the keys of a map. */
public final class SetView<T extends @Nullable Object> extends AbstractSet<T> {
    private final Class<T> type;
    private final Supplier<Object> all;
    private final LongSupplier size;
    private final Predicate<T> contains;
    private final @Nullable Consumer<T> insert;
    private final Consumer<T> erase;
    private final UnaryOperator<T> copy;

    /**
     * Takes the container's methods, and a null for one that it lacks.
     *
     * @param all gives an array of the elements
     * @param copy returns an element that outlasts its place
     */
    public SetView(
            Class<T> type,
            Supplier<Object> all,
            LongSupplier size,
            Predicate<T> contains,
            @Nullable Consumer<T> insert,
            Consumer<T> erase,
            UnaryOperator<T> copy) {
        this.type = type;
        this.all = all;
        this.size = size;
        this.contains = contains;
        this.insert = insert;
        this.erase = erase;
        this.copy = copy;
    }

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
        Views.supported(insert).accept(element);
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
        return walk();
    }

    Walk walk() {
        return new Walk();
    }

    /** Goes over the elements as they were when it began. */
    final class Walk implements Iterator<T> {
        private List<T> elements = new Snapshot<>(all.get());
        private int next;
        private boolean removable;
        private boolean hasRemoved;

        @Override
        public boolean hasNext() {
            return next < elements.size();
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            removable = true;
            return elements.get(next++);
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException("There is no element to remove");
            }
            if (!hasRemoved) {
                // Erasing ends whatever was borrowed from the container.
                elements = new ArrayList<>(elements);
                elements.subList(next - 1, elements.size()).replaceAll(copy);
                hasRemoved = true;
            }
            removable = false;
            erase.accept(elements.get(next - 1));
        }

        boolean hasRemoved() {
            return hasRemoved;
        }
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.lifetimes.Wrappers;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A generated container as a list.
 *
 * <p>It says that it has random access even if it is linked. {@code Collections} then moves elements by what {@code set}
 * returns, which is a copy. Otherwise it would hold on to borrowed elements while it overwrites them.
 */
public final class ListView<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
    private final LongSupplier size;
    private final LongFunction<T> get;
    private final @Nullable BiConsumer<Long, T> put;
    private final @Nullable Consumer<T> append;
    private final @Nullable LongConsumer erase;
    private final @Nullable ObjLongConsumer<int[]> keepOnly;
    private final @Nullable Supplier<List<T>> linked;
    private final boolean borrows;
    private final UnaryOperator<T> copy;
    private int writes;

    /**
     * Takes the container's methods, and a null for each that it lacks.
     *
     * @param keepOnly leaves the elements at so many indices, in that order
     * @param linked gives an array of all the elements, if finding one by its index takes a walk
     * @param borrows whether an element that Java gets lies in the container, and so changes when that is overwritten
     * @param copy returns an element that outlasts its place, or its argument if that cannot be copied
     */
    public ListView(
            LongSupplier size,
            LongFunction<T> get,
            @Nullable BiConsumer<Long, T> put,
            @Nullable Consumer<T> append,
            @Nullable LongConsumer erase,
            @Nullable ObjLongConsumer<int[]> keepOnly,
            @Nullable Supplier<Object> linked,
            boolean borrows,
            UnaryOperator<T> copy) {
        this(
                size,
                get,
                put,
                append,
                erase,
                keepOnly,
                borrows,
                copy,
                linked == null ? null : () -> new Snapshot<>(linked.get()));
    }

    private ListView(
            LongSupplier size,
            LongFunction<T> get,
            @Nullable BiConsumer<Long, T> put,
            @Nullable Consumer<T> append,
            @Nullable LongConsumer erase,
            @Nullable ObjLongConsumer<int[]> keepOnly,
            boolean borrows,
            UnaryOperator<T> copy,
            @Nullable Supplier<List<T>> linked) {
        this.size = size;
        this.get = get;
        this.put = put;
        this.append = append;
        this.erase = erase;
        this.keepOnly = keepOnly;
        this.linked = linked;
        this.borrows = borrows;
        this.copy = copy;
    }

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
        T before = borrows ? copy.apply(get(index)) : get(index);
        if (borrows && isBorrowed(before) && isBorrowed(element)) {
            throw new UnsupportedOperationException(
                    "These elements cannot be copied, so set takes only one that Java owns");
        }
        Views.supported(put).accept((long) index, element);
        writes++;
        return before;
    }

    @Override
    public void add(int index, T element) {
        Views.supported(index == size() ? append : null).accept(element);
        resized();
    }

    @Override
    public T remove(int index) {
        T before = copy.apply(get(index));
        Views.supported(erase).accept(index);
        resized();
        return before;
    }

    @Override
    public Iterator<T> iterator() {
        return linked == null ? super.iterator() : new Walk(linked).iterator();
    }

    @Override
    public ListIterator<T> listIterator(int index) {
        return linked == null ? super.listIterator(index) : new Walk(linked).listIterator(index);
    }

    @Override
    public Spliterator<T> spliterator() {
        return linked == null ? super.spliterator() : Spliterators.spliterator(this, Spliterator.ORDERED);
    }

    /** {@code AbstractList}'s would sort by overwriting elements that it has borrowed. */
    @Override
    public List<T> subList(int from, int to) {

        if (from > to) {
            throw new IllegalArgumentException("A range cannot go from " + from + " to " + to);
        }
        Objects.checkFromToIndex(from, to, size());
        return part(from, to);
    }

    private List<T> part(int from, int to) {
        int[] count = {to - from};
        return new ListView<T>(
                () -> count[0],
                i -> get(from + (int) i),
                put == null ? null : (i, element) -> set(from + i.intValue(), element),
                element -> {
                    add(from + count[0], element);
                    count[0]++;
                },
                i -> {
                    remove(from + (int) i);
                    count[0]--;
                },
                keepOnly == null
                        ? null
                        : (order, kept) -> {
                            keepBetween(from, from + count[0], order);
                            count[0] = order.length;
                        },
                borrows,
                copy,
                linked == null ? null : () -> linked.get().subList(from, from + count[0]));
    }

    private void keepBetween(int from, int to, int[] order) {
        keep(Stream.of(IntStream.range(0, from), IntStream.of(order).map(i -> from + i), IntStream.range(to, size()))
                .flatMapToInt(part -> part)
                .toArray());
    }

    @Override
    public void sort(@Nullable Comparator<? super T> comparator) {
        if (keepOnly == null || (!borrows && linked == null)) {
            List<T> sorted = new ArrayList<>(this);
            if (borrows) {
                sorted.replaceAll(copy);
            }
            sorted.sort(comparator);
            for (int i = 0; i < sorted.size(); i++) {
                set(i, sorted.get(i));
            }
            return;
        }
        List<T> all = new ArrayList<>(this);
        Integer[] order = IntStream.range(0, all.size()).boxed().toArray(Integer[]::new);
        Arrays.sort(order, Comparator.comparing(all::get, comparator == null ? ListView::naturally : comparator));
        keep(Arrays.stream(order).mapToInt(Integer::intValue).toArray());
    }

    @SuppressWarnings("unchecked")
    private static int naturally(@Nullable Object one, @Nullable Object other) {
        return ((Comparable<Object>) Objects.requireNonNull(one)).compareTo(Objects.requireNonNull(other));
    }

    @Override
    public boolean removeIf(Predicate<? super T> unwanted) {
        if (keepOnly == null) {
            return super.removeIf(unwanted);
        }
        List<T> all = new ArrayList<>(this);
        int[] kept = IntStream.range(0, all.size())
                .filter(i -> !unwanted.test(all.get(i)))
                .toArray();
        if (kept.length < all.size()) {
            keep(kept);
        }
        return kept.length < all.size();
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(each -> !wanted.contains(each));
    }

    @Override
    protected void removeRange(int from, int to) {
        if (keepOnly == null || to == size()) {
            for (int i = to - 1; i >= from; i--) {
                Views.supported(erase).accept(i);
                resized();
            }
        } else if (from < to) {
            keepBetween(from, to, new int[0]);
        }
    }

    private void keep(int[] order) {
        Views.supported(keepOnly).accept(order, order.length);
        resized();
    }

    private void resized() {
        modCount++;
        writes++;
    }

    private static boolean isBorrowed(@Nullable Object element) {
        return element instanceof NativeObject object && Wrappers.isBorrowed(object);
    }

    /** Reads a linked container from one array of its elements, until anything is written through the view. */
    private final class Walk extends AbstractList<T> {
        private final List<T> elements;
        private final int writesBefore = writes;

        Walk(Supplier<List<T>> all) {
            elements = all.get();
        }

        @Override
        public int size() {
            return writes == writesBefore ? elements.size() : ListView.this.size();
        }

        @Override
        public T get(int index) {
            return writes == writesBefore ? elements.get(index) : ListView.this.get(index);
        }

        @Override
        public T set(int index, T element) {
            return ListView.this.set(index, element);
        }

        @Override
        public void add(int index, T element) {
            ListView.this.add(index, element);
        }

        @Override
        public T remove(int index) {
            return ListView.this.remove(index);
        }
    }
}

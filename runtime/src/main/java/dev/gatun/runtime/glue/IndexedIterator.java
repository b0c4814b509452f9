package dev.gatun.runtime.glue;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Iterates by position. Its methods have names that hide none of the container's from a generated subclass. */
public abstract class IndexedIterator<T extends @Nullable Object> implements Iterator<T> {
    private long next;
    /** Spares a loop asking twice. Should the container shrink in between, reading the element checks. */
    private boolean promised;

    protected IndexedIterator() {}

    protected abstract long $size();

    protected abstract T $get(long i);

    @Override
    public final boolean hasNext() {
        promised = next < $size();
        return promised;
    }

    @Override
    public final T next() {
        if (!promised && !hasNext()) {
            throw new NoSuchElementException();
        }
        promised = false;
        try {
            return $get(next++);
        } catch (IndexOutOfBoundsException shrunk) {
            throw new NoSuchElementException(shrunk);
        }
    }
}

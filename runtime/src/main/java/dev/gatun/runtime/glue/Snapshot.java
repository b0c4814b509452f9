package dev.gatun.runtime.glue;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The array that a container gave of its elements, primitive or not, as a list. */
final class Snapshot<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
    private final Object array;

    Snapshot(Object array) {
        this.array = array;
    }

    @Override
    public int size() {
        return Array.getLength(array);
    }

    @Override
    public T get(int index) {
        return element(array, index);
    }

    /** {@code Array.get} is a native call, and takes ten times as long. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <T extends @Nullable Object> T element(Object array, int i) {
        Object element;
        if (array instanceof Object[] objects) {
            element = objects[i];
        } else if (array instanceof int[] ints) {
            element = ints[i];
        } else if (array instanceof long[] longs) {
            element = longs[i];
        } else if (array instanceof double[] doubles) {
            element = doubles[i];
        } else if (array instanceof float[] floats) {
            element = floats[i];
        } else if (array instanceof byte[] bytes) {
            element = bytes[i];
        } else if (array instanceof short[] shorts) {
            element = shorts[i];
        } else {
            element = ((boolean[]) array)[i];
        }
        return (T) element;
    }
}

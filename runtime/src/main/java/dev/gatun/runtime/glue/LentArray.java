package dev.gatun.runtime.glue;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Numbers that C++ lends to an override, as a Java array. Closing this writes them back, unless they are const. */
public final class LentArray implements AutoCloseable {
    private final long address;
    private final Element element;
    private final boolean writable;
    private final @Nullable Object array;

    /** Takes the {@code earlier} ones of the call. Where C++ passes the same numbers twice, Java gets one array. */
    public LentArray(long address, long count, Element element, boolean writable, LentArray... earlier) {
        this.address = address;
        this.element = element;
        this.writable = writable;
        for (LentArray other : earlier) {
            if (other.address == address
                    && other.element.equals(element)
                    && other.array != null
                    && Array.getLength(other.array) == count) {
                array = other.array;
                return;
            }
        }
        array = address == 0 ? null : Array.newInstance(element.javaType(), Math.toIntExact(count));
        if (array != null) {
            element.read(address, array);
        }
    }

    /** Returns null if C++ passed a null pointer. */
    public @Nullable Object array() {
        return array;
    }

    @Override
    public void close() {
        if (array != null && writable) {
            element.write(array, address);
        }
    }
}

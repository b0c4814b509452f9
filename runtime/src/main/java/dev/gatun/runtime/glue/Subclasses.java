package dev.gatun.runtime.glue;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes the blank objects of a polymorphic class, and finds the most derived bound class of one that C++ returned. */
public final class Subclasses<T extends NativeObject> implements Function<NativeType<?>, T> {
    private final Function<NativeType<?>, T> blank;
    private final Supplier<NativeType<?>[]> children;
    private final int[] testSlots;

    /** By the first word of an object, which points to a table of its class. */
    private final Map<Long, NativeType<? extends T>> known = new ConcurrentHashMap<>();

    /** Takes the direct subclasses, lazily since they need their superclass, and the thunk that tests for each. */
    public Subclasses(Function<NativeType<?>, T> blank, Supplier<NativeType<?>[]> children, int... testSlots) {
        this.blank = blank;
        this.children = children;
        this.testSlots = testSlots.clone();
    }

    @Override
    public T apply(NativeType<?> type) {
        return blank.apply(type);
    }

    NativeType<? extends T> classAt(NativeType<T> type, long address) {
        Long table = Memory.get64(address);
        NativeType<? extends T> found = known.get(table);
        if (found == null) {
            found = search(type, address);
            known.put(table, found);
        }
        return found;
    }

    @SuppressWarnings("unchecked")
    private NativeType<? extends T> search(NativeType<T> type, long address) {
        for (int i = 0; i < testSlots.length; i++) {
            if (type.shim().entry(testSlots[i]) != 0 && type.library().call(testSlots[i], address) != 0) {
                return (NativeType<? extends T>) children.get()[i].classAt(address);
            }
        }
        return type;
    }
}

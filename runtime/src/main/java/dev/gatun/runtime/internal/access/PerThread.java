package dev.gatun.runtime.internal.access;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** A thread-local value that does not let a long-lived thread keep the runtime's class loader. */
public abstract class PerThread<T> extends ThreadLocal<Object> {
    private final Map<Thread, T> values = Collections.synchronizedMap(new WeakHashMap<>());

    protected abstract T create();

    @SuppressWarnings("unchecked")
    public final T value() {
        return Unloading.POSSIBLE ? Objects.requireNonNull(((WeakReference<T>) get()).get()) : (T) get();
    }

    @Override
    protected final Object initialValue() {
        T value = create();
        if (!Unloading.POSSIBLE) {
            return value;
        }
        values.put(Thread.currentThread(), value);
        return new WeakReference<>(value);
    }
}

package dev.gatun.runtime.glue;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each value of a generated record one object, so that {@code ==} compares them as C++ does. */
public final class OpenEnumerators<E extends Record> {
    /** The listed values and their combinations are far fewer. Only a type that counts things, such as an id, has more. */
    private static final int MOST = 1 << 16;

    private final Map<Long, E> known = new ConcurrentHashMap<>();

    /** Returns the object that the value has already, or else {@code fresh}. */
    public E of(long value, E fresh) {
        E first = known.get(value);
        if (first == null && known.size() < MOST) {
            first = known.putIfAbsent(value, fresh);
        }
        return first == null ? fresh : first;
    }
}

package dev.gatun.runtime;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a Java object an address, for the {@code void*} that C hands back to a callback. C must not read through it. The
 * object stays reachable until this is closed.
 *
 * <pre>{@code
 * try (UserData names = UserData.of(new ArrayList<String>())) {
 *     each_name((name, user) -> UserData.find(user, List.class).add(name), names);
 * }
 * }</pre>
 */
public final class UserData extends Pointer {
    private static final Map<Long, Object> OBJECTS = new ConcurrentHashMap<>();

    /** Addresses are never used twice, so a stale one finds nothing. They are aligned, in case C keeps flags in the low bits. */
    private static final AtomicLong LAST = new AtomicLong(1L << 32);

    private UserData(Object object) {
        address = LAST.addAndGet(16);
        capacity = limit = 1;
        OBJECTS.put(address, object);
    }

    public static UserData of(Object object) {
        return new UserData(Objects.requireNonNull(object));
    }

    /**
     * Returns the object that was given this address.
     *
     * @throws IllegalArgumentException if there is none, or its {@code UserData} is closed
     */
    public static <T> T find(@Nullable Pointer pointer, Class<T> type) {
        Object object = pointer == null ? null : OBJECTS.get(pointer.address());
        if (object == null) {
            throw new IllegalArgumentException("No open UserData has the address of " + pointer);
        }
        return type.cast(object);
    }

    @Override
    public int sizeof() {
        return 1;
    }

    @Override
    public void close() {
        OBJECTS.remove(address);
        setNull();
    }
}

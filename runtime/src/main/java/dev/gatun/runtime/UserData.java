package dev.gatun.runtime;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * Passes a Java object through the {@code void*} that a C library hands back to a callback. It gives the object a made-up
 * address, and {@link #find} turns that address back into the object. C may store and compare the address, but must not read
 * or write through it.
 *
 * <pre>{@code
 * // void each_name(void (*visit)(const char* name, void* user), void* user);
 * StringBuilder names = new StringBuilder();
 * try (UserData data = UserData.of(names)) {
 *     each_name((name, user) -> UserData.find(user, StringBuilder.class).append(name), data);
 * }
 * }</pre>
 *
 * <p>The object stays reachable until you close this. A lambda can also simply capture the object, so you need this class mainly
 * where one callback serves many objects.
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

    /** Gives a new address to an object, which must not be null. Close the result when C no longer has the address. */
    public static UserData of(Object object) {
        return new UserData(Objects.requireNonNull(object));
    }

    /**
     * Returns the object that has this address. You may call it from any thread.
     *
     * @param pointer the {@code void*} that C handed back
     * @param type the class of the object, or one of its supertypes
     * @throws IllegalArgumentException if no open {@code UserData} has that address
     * @throws ClassCastException if the object is of another type
     */
    public static <T> T find(@Nullable Pointer pointer, Class<T> type) {
        Object object = pointer == null ? null : OBJECTS.get(pointer.address());
        if (object == null) {
            throw new IllegalArgumentException("No open UserData has the address of " + pointer);
        }
        return type.cast(object);
    }

    /** Returns 1, as for any {@code void*}. There is no memory at the address. */
    @Override
    public int sizeof() {
        return 1;
    }

    /** Releases the object, and makes this pointer null. The address is never used again, so {@link #find} throws for it. */
    @Override
    public void close() {
        OBJECTS.remove(address);
        setNull();
    }
}

package dev.gatun.runtime.internal.lifetimes;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What is kept by the objects that no Java object owns, such as C handles and singletons. It belongs to the address, since
 * such an object may have many wrappers or none. It goes when the handle is freed, or when a new one is made there.
 */
final class Unowned {
    private static final Map<Long, Attachments> BY_ADDRESS = new ConcurrentHashMap<>();

    private Unowned() {}

    static Attachments of(Wrapper object) {
        Attachments found = at(object.place());
        object.attachments = found;
        return found;
    }

    static Attachments at(long address) {
        return BY_ADDRESS.computeIfAbsent(address, same -> new Attachments(null));
    }

    static @Nullable Attachments ifAny(long address) {
        return BY_ADDRESS.get(address);
    }

    /** The function may have returned an object that exists already, so the wrappers of that keep what they have. */
    static Attachments made(Wrapper object) {
        Attachments fresh = new Attachments(null);
        BY_ADDRESS.put(object.place(), fresh);
        object.attachments = fresh;
        object.holder = null;
        return fresh;
    }

    /** Another thread may have made a handle at the address already, and that one stays. */
    static void ended(long address, Attachments attachments) {
        BY_ADDRESS.remove(address, attachments);
    }
}

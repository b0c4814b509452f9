package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.Pinning;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Thread-bound objects that virtual threads made. C++ sees only the carrier, so the thread is pinned to that until
 * it closes the object, which is refused on any other.
 */
final class Carriers {

    private static final long CURRENT_THREAD = Host.ON_WINDOWS
            ? Bridge.CURRENT.load("kernel32").orElseThrow().find("GetCurrentThreadId")
            : Bridge.CURRENT.standardFunction("pthread_self");

    private static final Map<Object, Long> MADE_ON = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Object, Long> PINNING = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private Carriers() {}

    /** The caller pins first, since this class may block while it loads. */
    static void bind(Wrapper object, boolean pinned) {
        MADE_ON.put(object.identity(), current());
        object.watchUses();
        if (pinned) {
            PINNING.put(object.identity(), Jdk.threadId());
        } else if (WARNED.add(object.type.javaClass().getName())) {
            System.err.println("Gatun: warning: " + object.type.name() + " is bound to its thread, and a virtual thread"
                    + " made one. It affects whatever else runs on the carrier, and cannot be used or closed from"
                    + " another. Use a platform thread.");
        }
    }

    /** Lets the thread that made an object move again, if that is the one that has closed it. */
    static void release(Wrapper object) {
        if (PINNING.remove(object.identity(), Jdk.threadId())) {
            Pinning.unpin();
        }
    }

    static void requireSame(Wrapper object) {
        Long carrier = MADE_ON.get(object.identity());
        if (carrier != null && carrier != current()) {
            throw new IllegalStateException("This " + object.type.name() + " is bound to the carrier on which a virtual"
                    + " thread made it, and this is another. Use a platform thread.");
        }
    }

    private static long current() {
        long thread = Downcalls.plain(CURRENT_THREAD, 0);
        return Host.ON_WINDOWS ? (int) thread : thread;
    }
}

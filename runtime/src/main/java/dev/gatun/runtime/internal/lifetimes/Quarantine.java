package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Extent;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Shim;
import dev.gatun.runtime.internal.calls.TrappedMemory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The checked mode's way to find a wrong guess of what a function keeps. It notes which function each copy and each object was
 * last given to, and has C++ stop with that name if it comes back to one that has been freed.
 */
public final class Quarantine {
    private static final int MOST_OBJECTS = 4096;
    private static final int LARGEST_OBJECT = 1024;

    private record Call(Shim shim, int slot) {
        String function() {
            return shim.cppName(slot);
        }
    }

    /** The memory of a collected object, which is full of an address that traps. */
    private record Corpse(Extent memory, long trap, String message) {}

    private static final ThreadLocal<@Nullable Call> LAST = new ThreadLocal<>();
    private static final Map<Claim, Call> GIVEN_TO = new WeakHashMap<>();
    private static final Map<String, Long> TRAPS = new HashMap<>();
    private static final Deque<Corpse> CORPSES = new ArrayDeque<>();

    private Quarantine() {}

    public static void called(Shim shim, int slot) {
        LAST.set(new Call(shim, slot));
    }

    /** Follows the call for which a frame made its copies. */
    static void nameCopies() {
        Call call = LAST.get();
        TrappedMemory.describeRecent(
                call == null
                        ? "Gatun: C++ used the copy of an argument too late."
                        : message("the copy of an argument", call));
    }

    /** Notes that an object was an argument of the last call or, if it was the {@code first}, perhaps its receiver. */
    public static synchronized void given(@Nullable Object value, boolean first) {
        Call call = LAST.get();
        if (call != null
                && value instanceof Wrapper object
                && object.claim != null
                && object.claim.isSole()
                && !(first && isMethodOf(object.type, call.function()))) {
            GIVEN_TO.put(object.claim, call);
        }
    }

    private static boolean isMethodOf(@Nullable WrapperType<?> type, String function) {
        return type != null
                && (function.startsWith(type.shim().cppName(type.slot()) + "::") || isMethodOf(type.base(), function));
    }

    /** Frees what the collector has found. An allocator gives the memory that it got last to whoever asks next, so this can take it. */
    static void free(Claim claim) {
        Call call;
        synchronized (Quarantine.class) {
            call = GIVEN_TO.remove(claim);
        }
        Extent extent = claim.isSole() ? claim.extent() : null;
        if (call == null || extent == null || extent.size() > LARGEST_OBJECT) {
            claim.free();
            return;
        }
        String message = message("a " + claim.className() + " that the collector has freed", call);
        // A subclass that the shim makes has a handle besides.
        long size = extent.size() + (claim.watched ? 8 : 0);
        claim.free();
        long again = RawMemory.allocate(size);
        if (Long.compareUnsigned(extent.address() - again, size) < 0) {
            bury(new Extent(again, size), message);
        } else {
            RawMemory.free(again);
        }
    }

    private static synchronized void bury(Extent memory, String message) {
        Corpse corpse = new Corpse(memory, TRAPS.computeIfAbsent(message, TrappedMemory::trap), message);
        for (long at = 0; at + 8 <= memory.size(); at += 8) {
            RawMemory.put64(memory.address() + at, corpse.trap());
        }
        CORPSES.add(corpse);
        if (CORPSES.size() > MOST_OBJECTS) {
            Corpse oldest = CORPSES.removeFirst();
            reportIfWritten(oldest);
            RawMemory.free(oldest.memory().address());
        }
    }

    static synchronized void reportWrites() {
        CORPSES.forEach(Quarantine::reportIfWritten);
    }

    private static void reportIfWritten(Corpse corpse) {
        for (long at = 0; at + 8 <= corpse.memory().size(); at += 8) {
            if (RawMemory.get64(corpse.memory().address() + at) != corpse.trap()) {
                System.err.println(corpse.message());
                return;
            }
        }
    }

    private static String message(String what, Call call) {
        return "Gatun: C++ used " + what + ", which was given to " + call.function() + ". If that keeps it, "
                + call.shim().howToKeep(call.slot());
    }
}

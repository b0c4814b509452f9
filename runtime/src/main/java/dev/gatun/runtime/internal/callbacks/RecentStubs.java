package dev.gatun.runtime.internal.callbacks;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The lambdas that were given to one function whose body is hidden, and whose name registers nothing. One that ran during its
 * call, as a comparator does, is kept until the next call on the same holder. Any other is kept for good.
 */
public final class RecentStubs {
    private static final int MOST_HOLDERS = 16;

    /** A function that has run a lambda at once may have had nothing to call the next one for. */
    private static final int MOST_WAITING = 64;

    private static final Map<Long, RecentStubs> BY_SITE = new ConcurrentHashMap<>();

    private final int function;

    /** By the address of the holder, the one that was used longest ago first. */
    private final Map<Long, FunctionStub> latest = new LinkedHashMap<>(2 * MOST_HOLDERS, 1, true);

    private final Deque<FunctionStub> waiting = new ArrayDeque<>();
    private boolean runsAtOnce;
    private boolean registers;

    private RecentStubs(int function) {
        this.function = function;
    }

    /** Takes what tells one parameter from every other, and the slot of its function. */
    public static RecentStubs of(long site, int function) {
        RecentStubs known = BY_SITE.get(site);
        return known != null ? known : BY_SITE.computeIfAbsent(site, same -> new RecentStubs(function));
    }

    /** Gives a call the stub that {@code acquire} does, and returns its address. {@code afterCall} gets what must follow. */
    public long pass(Supplier<FunctionStub> acquire, long holder, Consumer<Runnable> afterCall) {
        FunctionStub stub;
        synchronized (FunctionStub.STUBS) {
            stub = acquire.get();
            // One that runs between calls has been registered after all.
            FunctionStub before = latest.get(holder);
            registers |= before != null && before.isIdle() && before.hasRun();
            stub.hasRun();
        }
        afterCall.accept(() -> {
            synchronized (FunctionStub.STUBS) {
                returned(stub, holder);
            }
        });
        return stub.address();
    }

    private void returned(FunctionStub stub, long holder) {
        boolean ran = stub.hasRun();
        runsAtOnce |= ran;
        if (registers || !runsAtOnce) {
            stub.keepForGood();
        } else if (ran) {
            letGo(latest.put(holder, stub));
            if (latest.size() > MOST_HOLDERS) {
                letGo(latest.remove(latest.keySet().iterator().next()));
            }
        } else {
            waiting.add(stub);
            if (waiting.size() > MOST_WAITING) {
                letGo(waiting.removeFirst());
            }
        }
    }

    private void letGo(@Nullable FunctionStub stub) {
        if (stub != null) {
            registers |= stub.isIdle() && stub.hasRun();
            if (registers) {
                stub.keepForGood();
            } else {
                stub.retire(function);
            }
        }
    }
}

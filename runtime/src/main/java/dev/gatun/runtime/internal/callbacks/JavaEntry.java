package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.access.Unloading;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Failures;
import dev.gatun.runtime.internal.calls.Handle;
import dev.gatun.runtime.internal.calls.Handles;
import dev.gatun.runtime.internal.calls.Shim;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one function through which C++ enters Java. The C++ half is in {@code java_entry.hpp}. */
public final class JavaEntry {
    private static final int RELEASE = -1;
    private static final int OVERFLOW = -2;
    private static final int DEATH = -3;
    private static final int REHEARSAL = -4;

    /** The JDK recompiles a method handle at its 128th call. */
    private static final int REHEARSALS = 130;

    /** The value at {@code MAY_UNWIND} when C++ has promised to catch, with a {@code gatun::Catching}. */
    private static final long WITH_NO_CALLER = 2;

    /** The tables of the shims that know the way in. A shim itself would keep its class loader. */
    private static final Set<Long> CONNECTED = ConcurrentHashMap.newKeySet();

    private static final LongUnaryOperator ENTRANCE = new LongUnaryOperator() {
        @Override
        public long applyAsLong(long call) {
            return enter(call);
        }
    };

    private static final long STUB = Bridge.CURRENT.upcall(Unloading.weakly(ENTRANCE));

    private JavaEntry() {}

    /** Returns the id of a handle that a shim is about to get. The shim needs the way into Java even to release it. */
    public static long register(Shim shim, Handle handle) {
        if (!CONNECTED.contains(shim.table())) {
            connect(shim);
        }
        return Handles.add(handle);
    }

    private static synchronized void connect(Shim shim) {
        if (!CONNECTED.contains(shim.table())) {
            Downcalls.narrow(shim.entry(Shim.CONNECT), STUB, 1, 0);
            Shutdown.watch(shim.entry(Shim.CONNECT), STUB);
            if (CONNECTED.isEmpty()) {
                rehearse();
            }
            CONNECTED.add(shim.table());
        }
    }

    /** Nothing may be thrown from here: the JVM would end. */
    private static long enter(long call) {
        CallbackThread thread = null;
        try {
            int method = (int) RawMemory.get64(call + Upcall.METHOD);
            if (method == DEATH) {
                Shutdown.stopCallbacks();
                return 0;
            }
            thread = CallbackThread.current();
            return enter(thread, method, call);
        } catch (Throwable e) {
            if (thread == null) {
                failForWantOfRoom(false, call, e, e);
            } else {
                CallbackThread.reportUncaught(e);
            }
            return 0;
        }
    }

    @SuppressWarnings("unchecked")
    private static long enter(CallbackThread thread, int method, long call) {
        long outerCall = thread.call();
        int outerId = thread.enter(call);
        UpcallTarget handle = null;
        try {
            if (method < 0) {
                signal(method, call);
                return 0;
            }
            handle = Upcall.target(call);
            if (handle.isForgotten()) {
                return 0;
            }
            if (!handle.ran) {
                handle.ran = true;
            }
            return ((UpcallHandler<Object>) handle.handler).dispatch(handle.target(), method, call);
        } catch (Throwable e) {
            try {
                fail(thread, handle, call, e);
            } catch (Throwable noRoom) {
                failForWantOfRoom(thread.seemsToLackJavaCaller(), call, e, noRoom);
            }
            return 0;
        } finally {
            thread.leave(outerCall, outerId);
        }
    }

    private static void signal(int method, long call) {
        if (method == RELEASE) {
            Handles.release(RawMemory.get64(call + Upcall.HANDLE));
        } else if (method == OVERFLOW) {
            Exhaustion.overflowed(RawMemory.get64(call + Upcall.ACCEPT));
        }
    }

    private static void fail(CallbackThread thread, @Nullable UpcallTarget handle, long call, Throwable exception) {
        if (RawMemory.get64(call + Upcall.MAY_UNWIND) != WITH_NO_CALLER && !CallbackThread.hasJavaCaller()) {
            CallbackThread.reportUncaught(exception);
        } else if (handle != null && RawMemory.get64(call + Upcall.MAY_UNWIND) != 0) {
            RawMemory.put64(call + Upcall.THROWN, Handles.add(new Handle(exception)));
        } else {
            thread.throwLater(exception);
        }
    }

    /** Takes no heap, and no more stack than {@code stack_guard.hpp} keeps in hand. */
    private static void failForWantOfRoom(boolean lacksJavaCaller, long call, Throwable thrown, Throwable noRoom) {
        Throwable error = thrown instanceof VirtualMachineError ? thrown : noRoom;
        if (lacksJavaCaller) {
            CallbackThread.reportUncaught(error);
        } else if (RawMemory.get64(call + Upcall.MAY_UNWIND) != 0) {
            RawMemory.put64(call + Upcall.THROWN, Handles.lastResort(error));
        } else {
            Exhaustion.throwLater(error);
        }
    }

    /** Links and initialises now what a failing callback needs, since that takes stack and heap that it may lack. */
    private static void rehearse() {
        long[] words = new long[(int) Upcall.SIZE / 8];
        words[(int) Upcall.METHOD / 8] = REHEARSAL;
        words[(int) Upcall.MAY_UNWIND / 8] = 1;
        long block = RawMemory.allocate(Block.PAYLOAD + Upcall.SIZE);
        long call = block + Block.PAYLOAD;
        try {
            for (int i = 0; i < words.length; i++) {
                Block.setWord(block, i, words[i]);
            }
            for (int i = 0; i < REHEARSALS; i++) {
                Downcalls.plain(STUB, call);
            }
            Error error = new OutOfMemoryError();
            failForWantOfRoom(false, call, error, error);
            Handles.get(RawMemory.get64(call + Upcall.THROWN));
            Handles.release(Handles.add(new Handle(error)));
            Exhaustion.throwLater(Failures.join(error, error));
            CallbackThread.afterCall();
        } catch (OutOfMemoryError rehearsed) {
            // The rehearsal ends as a real failure does.
        } finally {
            RawMemory.free(block);
        }
    }
}

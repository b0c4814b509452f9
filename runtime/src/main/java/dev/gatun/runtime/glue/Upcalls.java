package dev.gatun.runtime.glue;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one door from C++ into Java. A call is a {@code gatun::Upcall}, whose words are named here. */
public final class Upcalls {
    private static final int RELEASE = -1;
    private static final int OVERFLOW = -2;
    private static final int DEATH = -3;
    private static final int REHEARSAL = -4;

    /** The JDK recompiles a method handle at its 128th call. */
    private static final int REHEARSALS = 130;

    private static final long HANDLE = 0;
    private static final long METHOD = 8;
    private static final long MAY_UNWIND = 16;
    private static final long THROWN = 24;
    private static final long ACCEPT = 32;
    private static final long ARGUMENTS = 40;
    private static final long STACK = 48;

    /** What each shim answered, by its table, since a library would keep its class loader. */
    private static final Map<Long, Long> CONNECTED = new ConcurrentHashMap<>();

    private static final LongUnaryOperator ENTRANCE = new LongUnaryOperator() {
        @Override
        public long applyAsLong(long call) {
            return enter(call);
        }
    };

    private static final long DOOR = Bridge.CURRENT.upcall(
            Unloading.POSSIBLE ? Unloading.detach(LongUnaryOperator.class, Detached.Door.class, ENTRANCE) : ENTRANCE);

    /** The value at {@code MAY_UNWIND} when C++ has promised to catch, with a {@code gatun::Catching}. */
    private static final long WITH_NO_CALLER = 2;

    private Upcalls() {}

    /** Returns the handle through which C++ calls the overrides of {@code object}. */
    public static <T extends NativeObject> long peer(T object, Dispatcher<T> dispatcher) {
        object.peer = Handles.peer(object.type.library(), object, dispatcher);
        return object.peer.id;
    }

    /** Returns whether a call on {@code object} comes from an override, and so must not be virtual. */
    public static boolean isPeer(NativeObject object) {
        return object.peer != null;
    }

    public static long argument(long call, int index) {
        return Memory.get64(Memory.get64(call + ARGUMENTS) + 8L * index);
    }

    /**
     * Has C++ convert a result now, while the frame and the object behind it are sure to last. A result that C++ goes
     * on to point to is kept until the next one.
     */
    public static long reply(long call, long word, @Nullable Object result, boolean pointedTo) {
        Handles.Handle handle = Handles.handle(Memory.get64(call + HANDLE));
        if (pointedTo) {
            handle.lastResult = result;
        }
        handle.library.checked(Downcalls.narrow(Memory.get64(call + ACCEPT), call, word, 0));
        Calls.keep(result);
        return 0;
    }

    /** Wraps a {@code std::string} that a callback may change, and writes it back when {@code frame} closes. */
    public static @Nullable StringBuilder editable(Frame frame, long block) {
        if (block == 0) {
            return null;
        }
        String before = Results.string(Block.word(block, 0));
        StringBuilder text = new StringBuilder(before);
        frame.after(() -> {
            if (!before.contentEquals(text)) {
                Downcalls.narrow(Block.word(block, 1), Block.word(block, 2), frame.string(text.toString()), 0);
            }
            Block.release(block);
        });
        return text;
    }

    /** Returns the exception for a call to a method that C++ declares pure, or does not let others call. */
    public static UnsupportedOperationException notImplemented(String method) {
        return new UnsupportedOperationException(method + " has no C++ implementation to call here. Override it.");
    }

    static long stack(long call) {
        return Memory.get64(call + STACK);
    }

    /** Returns {@code gatun::other_holders}, or zero for an older shim. */
    static long holdersThunk(Library library) {
        if (!CONNECTED.containsKey(library.table())) {
            Handles.connect(library);
        }
        return Objects.requireNonNull(CONNECTED.get(library.table()));
    }

    static void connect(Library library) {
        if (!CONNECTED.containsKey(library.table())) {
            long answer = Downcalls.narrow(library.entry(Library.CONNECT), DOOR, 1, 0);
            Shutdown.watch(library.entry(Library.CONNECT), DOOR);
            CONNECTED.put(library.table(), answer);
            if (CONNECTED.size() == 1) {
                rehearse(library);
            }
        }
    }

    /** Nothing may be thrown from here: the JVM would end. */
    private static long enter(long call) {
        CallbackThread thread = null;
        try {
            int method = (int) Memory.get64(call + METHOD);
            if (method == DEATH) {
                Shutdown.closeDoor();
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
        int outer = thread.enter();
        Handles.Handle handle = null;
        try {
            if (method < 0) {
                signal(method, call);
                return 0;
            }
            handle = Handles.handle(Memory.get64(call + HANDLE));
            return ((Dispatcher<Object>) Objects.requireNonNull(handle.dispatcher))
                    .dispatch(handle.target(), method, call);
        } catch (Throwable e) {
            try {
                fail(thread, handle, call, e);
            } catch (Throwable noRoom) {
                failForWantOfRoom(thread.seemsToLackJavaCaller(), call, e, noRoom);
            }
            return 0;
        } finally {
            thread.leave(outer);
        }
    }

    private static void signal(int method, long call) {
        if (method == RELEASE) {
            Handles.release(Memory.get64(call + HANDLE));
        } else if (method == OVERFLOW) {
            Exhaustion.overflowed(Memory.get64(call + ACCEPT));
        }
    }

    private static void fail(CallbackThread thread, Handles.@Nullable Handle handle, long call, Throwable exception) {
        if (Memory.get64(call + MAY_UNWIND) != WITH_NO_CALLER && !CallbackThread.hasJavaCaller()) {
            CallbackThread.reportUncaught(exception);
        } else if (handle != null && Memory.get64(call + MAY_UNWIND) != 0) {
            Memory.put64(call + THROWN, Handles.strong(handle.library, exception, null).id);
        } else {
            thread.throwLater(exception);
        }
    }

    /** Takes no heap, and no more stack than {@code door.hpp} keeps in hand. */
    private static void failForWantOfRoom(boolean lacksJavaCaller, long call, Throwable thrown, Throwable noRoom) {
        Throwable error = thrown instanceof VirtualMachineError ? thrown : noRoom;
        if (lacksJavaCaller) {
            CallbackThread.reportUncaught(error);
        } else if (Memory.get64(call + MAY_UNWIND) != 0) {
            Memory.put64(call + THROWN, Handles.lastResort(error));
        } else {
            Exhaustion.throwLater(error);
        }
    }

    /** Links and initialises now what a failing callback needs, since that takes stack and heap that it may lack. */
    private static void rehearse(Library library) {
        try (Frame frame = Frame.open()) {
            long block = frame.words(0, REHEARSAL, 1, 0, 0, 0);
            long call = block + Block.PAYLOAD;
            for (int i = 0; i < REHEARSALS; i++) {
                Downcalls.plain(DOOR, call);
            }
            Error error = new OutOfMemoryError();
            failForWantOfRoom(false, call, error, error);
            Handles.get(Block.word(block, (int) THROWN / 8));
            Handles.release(Handles.strong(library, error, null).id);
            Exhaustion.throwLater(Failures.join(error, error));
            if (CheckedMode.ON) {
                // Calls.done would end the call that made the first callback, which is still to come.
                CallbackThread.settle();
            } else {
                Calls.done(error);
            }
        } catch (OutOfMemoryError rehearsed) {
            // The rehearsal ends as a real failure does.
        }
    }
}

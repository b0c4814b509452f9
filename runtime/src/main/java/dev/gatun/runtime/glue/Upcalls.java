package dev.gatun.runtime.glue;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The one door from C++ into Java. A call is a {@code gatun::Upcall}, whose words are named here. */
public final class Upcalls {
    private static final int RELEASE = -1;

    private static final long HANDLE = 0;
    private static final long METHOD = 8;
    private static final long MAY_UNWIND = 16;
    private static final long THROWN = 24;
    private static final long ACCEPT = 32;
    private static final long ARGUMENTS = 40;

    private static final Set<Library> CONNECTED = ConcurrentHashMap.newKeySet();
    private static final long DOOR = openDoor();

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

    static void connect(Library library) {
        if (CONNECTED.add(library)) {
            Downcalls.narrow(library.entry(Library.CONNECT), DOOR, 1, 0);
        }
    }

    /** Nothing may be thrown from here: the JVM would end. */
    @SuppressWarnings({"UnusedMethod", "unchecked"})
    private static long enter(long call) {
        int method = (int) Memory.get64(call + METHOD);
        CallbackThread thread = CallbackThread.current();
        int outer = thread.enter();
        Handles.Handle handle = null;
        try {
            if (method == RELEASE) {
                Handles.release(Memory.get64(call + HANDLE));
                return 0;
            }
            handle = Handles.handle(Memory.get64(call + HANDLE));
            return ((Dispatcher<Object>) Objects.requireNonNull(handle.dispatcher))
                    .dispatch(handle.target(), method, call);
        } catch (Throwable e) {
            fail(thread, handle, call, e);
            return 0;
        } finally {
            try {
                thread.leave(outer);
            } catch (Throwable e) {
                CallbackThread.reportUncaught(e);
            }
        }
    }

    private static void fail(CallbackThread thread, Handles.@Nullable Handle handle, long call, Throwable exception) {
        if (!CallbackThread.hasJavaCaller()) {
            CallbackThread.reportUncaught(exception);
        } else if (handle != null && Memory.get64(call + MAY_UNWIND) != 0) {
            Memory.put64(call + THROWN, Handles.strong(handle.library, exception, null).id);
        } else {
            thread.throwLater(exception);
        }
    }

    private static long openDoor() {
        // Static C++ objects release their handles after the JVM has gone, so they are told not to.
        Thread closer = new Thread(
                () -> CONNECTED.forEach(library -> Downcalls.narrow(library.entry(Library.CONNECT), DOOR, 0, 0)));
        try {
            Runtime.getRuntime().addShutdownHook(closer);
        } catch (IllegalStateException shuttingDown) {
            // The first callback came from a shutdown hook, and no later one can be added.
        }
        try {
            FunctionDescriptor shape = Downcalls.words(1);
            MethodHandle enter = MethodHandles.lookup().findStatic(Upcalls.class, "enter", shape.toMethodType());
            return Linker.nativeLinker()
                    .upcallStub(enter, shape, Arena.global())
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("enter", e);
        }
    }
}

package dev.gatun.runtime.glue;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Java objects that C++ refers to by number: lambdas, objects with overrides, and exceptions in flight. */
final class Handles {
    /** Two ids need no handle, since they are for when there is no room to make one. */
    private static final int STACK_OVERFLOW = 1;

    private static final int OUT_OF_MEMORY = 2;
    private static final @Nullable Throwable[] LAST_ERRORS = new Throwable[OUT_OF_MEMORY + 1];

    private static volatile @Nullable Handle[] table = new Handle[64];
    private static int next = OUT_OF_MEMORY + 1;

    /** As long as the table, so that releasing allocates nothing. */
    private static int[] free = new int[64];

    private static int freeCount;

    private Handles() {}

    static final class Handle {
        final Library library;
        final @Nullable Dispatcher<?> dispatcher;
        private final @Nullable WeakReference<NativeObject> peer;
        private volatile @Nullable Object strong;
        private boolean released;
        int id;

        /** The object that the last call returned by pointer or reference. */
        @Nullable
        Object lastResult;

        /** Those under which {@link Peers} knows the object. */
        List<Long> addresses = List.of();

        /** What the object was last borrowed from, while C++ owned it. */
        Source[] lenders = Source.NONE;

        /** Whether Java has used the object since {@link SharedPeers} last looked. */
        volatile boolean used;

        private Handle(
                Library library,
                @Nullable Dispatcher<?> dispatcher,
                @Nullable Object strong,
                @Nullable WeakReference<NativeObject> peer) {
            this.library = library;
            this.dispatcher = dispatcher;
            this.strong = strong;
            this.peer = peer;
        }

        Object target() {
            Object target = peer == null ? strong : peer.get();
            if (target == null) {
                throw new IllegalStateException("C++ called a Java object that has been collected. Keep a reference"
                        + " to it for as long as C++ holds it by raw pointer.");
            }
            return target;
        }

        synchronized void pin(NativeObject object) {
            if (!released) {
                strong = object;
            }
        }

        synchronized void unpin() {
            strong = null;
            lenders = Source.NONE;
        }

        @Nullable
        NativeObject peerIfAlive() {
            return peer == null ? null : peer.get();
        }

        private void release() {
            NativeObject object = peerIfAlive();
            if (strong instanceof Watch watch) {
                watch.deleted();
            }
            synchronized (this) {
                released = true;
                unpin();
            }
            if (peer != null) {
                Peers.destroyed(this);
            }
            if (object != null) {
                // If C++ deleted the object through a raw pointer, Java must not do so again.
                if (object.ownership != null) {
                    object.ownership.end();
                }
                object.markClosed();
            }
        }
    }

    static Handle strong(Library library, Object target, @Nullable Dispatcher<?> dispatcher) {
        return add(new Handle(library, dispatcher, target, null));
    }

    /** The handle is weak while Java owns the object, or it could never be collected. */
    static Handle peer(Library library, NativeObject object, Dispatcher<?> dispatcher) {
        return add(new Handle(library, dispatcher, null, new WeakReference<>(object)));
    }

    static Handle handle(long id) {
        Handle handle = table[(int) id];
        if (handle == null) {
            throw new IllegalStateException("C++ called a Callback that is closed");
        }
        return handle;
    }

    static Object get(long id) {
        return id <= OUT_OF_MEMORY ? takeLastError((int) id) : handle(id).target();
    }

    static void release(long id) {
        if (id > OUT_OF_MEMORY) {
            remove((int) id).release();
        }
    }

    /** Returns an id for an error, allocating nothing. Threads that run out together may see each other's error. */
    static synchronized long lastResort(Throwable error) {
        int id = error instanceof StackOverflowError ? STACK_OVERFLOW : OUT_OF_MEMORY;
        LAST_ERRORS[id] = error;
        return id;
    }

    private static synchronized Throwable takeLastError(int id) {
        Throwable error = LAST_ERRORS[id];
        LAST_ERRORS[id] = null;
        if (error != null) {
            return error;
        }
        return id == STACK_OVERFLOW ? new StackOverflowError() : new OutOfMemoryError();
    }

    /** Takes the lock under which a first handle would connect the library. */
    static synchronized void connect(Library library) {
        Upcalls.connect(library);
    }

    private static synchronized Handle add(Handle handle) {
        Upcalls.connect(handle.library);
        @Nullable Handle[] handles = table;
        if (freeCount == 0 && next == handles.length) {
            free = new int[2 * next];
            handles = Arrays.copyOf(handles, 2 * next);
        }
        handle.id = freeCount == 0 ? next++ : free[--freeCount];
        handles[handle.id] = handle;
        table = handles;
        return handle;
    }

    private static synchronized Handle remove(int id) {
        Handle handle = handle(id);
        table[id] = null;
        free[freeCount++] = id;
        return handle;
    }
}

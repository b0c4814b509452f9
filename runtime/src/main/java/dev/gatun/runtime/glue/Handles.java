package dev.gatun.runtime.glue;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Java objects that C++ refers to by number: lambdas, objects with overrides, and exceptions in flight. */
final class Handles {
    private static final Deque<Integer> FREE = new ArrayDeque<>();
    private static volatile @Nullable Handle[] table = new Handle[64];
    private static int next = 1;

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

        private synchronized void release() {
            released = true;
            strong = null;
            NativeObject object = peer == null ? null : peer.get();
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
        return handle(id).target();
    }

    static void release(long id) {
        remove((int) id).release();
    }

    private static synchronized Handle add(Handle handle) {
        Upcalls.connect(handle.library);
        handle.id = FREE.isEmpty() ? next++ : FREE.pop();
        @Nullable Handle[] grown = handle.id < table.length ? table : Arrays.copyOf(table, 2 * table.length);
        grown[handle.id] = handle;
        table = grown;
        return handle;
    }

    private static synchronized Handle remove(int id) {
        Handle handle = handle(id);
        table[id] = null;
        FREE.push(id);
        return handle;
    }
}

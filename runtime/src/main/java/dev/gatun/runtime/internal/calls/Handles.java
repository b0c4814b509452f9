package dev.gatun.runtime.internal.calls;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Java objects that C++ refers to by number: lambdas, objects with overrides, and exceptions in flight. */
public final class Handles {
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

    public static Handle handle(long id) {
        Handle handle = table[(int) id];
        if (handle == null) {
            throw new IllegalStateException("C++ called a Callback that is closed");
        }
        return handle;
    }

    public static Object get(long id) {
        return id <= OUT_OF_MEMORY ? takeLastError((int) id) : handle(id).target();
    }

    public static void release(long id) {
        if (id > OUT_OF_MEMORY) {
            remove((int) id).released();
        }
    }

    /** Returns an id for an error, allocating nothing. Threads that run out together may see each other's error. */
    public static synchronized long lastResort(Throwable error) {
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

    /** Returns the id under which C++ can refer to a handle, until that is released. */
    public static synchronized int add(Handle handle) {
        @Nullable Handle[] handles = table;
        if (freeCount == 0 && next == handles.length) {
            free = new int[2 * next];
            handles = Arrays.copyOf(handles, 2 * next);
        }
        int id = freeCount == 0 ? next++ : free[--freeCount];
        handles[id] = handle;
        table = handles;
        return id;
    }

    private static synchronized Handle remove(int id) {
        Handle handle = handle(id);
        table[id] = null;
        free[freeCount++] = id;
        return handle;
    }
}

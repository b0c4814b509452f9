package dev.gatun.runtime.internal.access;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;

/** Lets a class loader that holds the runtime be collected, as when a server drops an application. */
public final class Unloading {
    /** The class path is never dropped, so most programs are spared all this. */
    @SuppressWarnings("ReferenceEquality")
    static final boolean POSSIBLE = Unloading.class.getClassLoader() != ClassLoader.getSystemClassLoader();

    private Unloading() {}

    /** Starts a thread that lasts as long as {@code handler}, which the caller must keep. */
    public static Thread serve(String name, ReferenceQueue<Object> queue, Consumer<Reference<?>> handler) {
        Thread thread = thread(name, detach(Runnable.class, Detached.Server.class, queue, handler));
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Returns a thread that inherits nothing of the application's. */
    public static Thread thread(String name, Runnable task) {
        Thread thread = new Thread(null, task, name, 0, false);
        thread.setContextClassLoader(null);
        return thread;
    }

    /** Returns a function that calls {@code target} for as long as the caller keeps that, and does not keep it itself. */
    public static LongUnaryOperator weakly(LongUnaryOperator target) {
        return POSSIBLE ? detach(LongUnaryOperator.class, Detached.WeakUpcall.class, target) : target;
    }

    /** Constructs a class of {@link Detached}, in a loader of its own if the runtime's may be dropped. */
    static <T> T detach(Class<T> face, Class<? extends T> type, Object... arguments) {
        try {
            Constructor<?> only = (POSSIBLE ? loadApart(type) : type).getDeclaredConstructors()[0];
            only.setAccessible(true);
            return face.cast(only.newInstance(arguments));
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("Cannot load " + type.getName(), e);
        }
    }

    @SuppressWarnings("deprecation") // Only this constructor keeps the handler of a server's own kind of URL.
    private static Class<?> loadApart(Class<?> type) throws IOException, ClassNotFoundException {
        URL file = Objects.requireNonNull(Detached.class.getResource("Detached.class"));
        URL root = new URL(file, "../".repeat(type.getPackageName().split("\\.", -1).length));
        try (URLClassLoader apart = new URLClassLoader(new URL[] {root}, null)) {
            return apart.loadClass(type.getName());
        }
    }
}

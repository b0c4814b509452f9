package dev.gatun.runtime;

import java.util.function.Supplier;
import org.bytedeco.javacpp.Loader;

/**
 * Says whether a binding's native library loaded, and whether it can use a GPU. A binding that can use CUDA falls back to
 * stubs on a machine without it, so ask before you choose between GPU and CPU code.
 *
 * <pre>{@code
 * NativeStatus status = NativeStatus.of(cudart.class);
 * if (status.hasGpu()) {
 *     solveOnGpu();
 * } else {
 *     System.err.println("Using the CPU: " + status.reason());
 *     solveOnCpu();
 * }
 * }</pre>
 *
 * @param state how much of the binding works
 * @param classifier the classifier that was loaded, such as {@code linux-x86_64-cuda}, or this machine's if none was
 * @param reason a sentence for a log, which explains the state and the choice of classifier. Its wording may change
 */
public record NativeStatus(State state, String classifier, String reason) {
    private static final ClassValue<NativeStatus> KNOWN = new ClassValue<>() {
        @Override
        protected NativeStatus computeValue(Class<?> globalClass) {
            return find(globalClass);
        }
    };

    /**
     * How much of a binding works in this process.
     *
     * <pre>{@code
     * boolean loaded = NativeStatus.of(zlib.class).state() != NativeStatus.State.MISSING;
     * }</pre>
     */
    public enum State {
        /** Everything works: there are no stubs, and if this is the build for CUDA, it has a GPU. */
        REAL,
        /** The build for CUDA loaded, but there is no driver or no GPU. Calls that need one get CUDA's own errors. */
        NO_DEVICE,
        /** Functions that need CUDA are stubs, which throw {@link NativeUnavailableException}. The rest works. */
        STUBBED,
        /** No native library could be loaded, so every call fails. */
        MISSING
    }

    /**
     * Returns the status of a binding, loading it first if necessary. A library that cannot be loaded gives
     * {@link State#MISSING}, and not an exception.
     *
     * @param globalClass the generated class that has the binding's free functions, such as {@code cudart.class}
     * @throws IllegalArgumentException if it is any other class
     */
    public static NativeStatus of(Class<?> globalClass) {
        return KNOWN.get(globalClass);
    }

    private static NativeStatus find(Class<?> globalClass) {
        try {
            Class<?> holder = Class.forName(globalClass.getName() + "$Library", true, globalClass.getClassLoader());
            return (NativeStatus) ((Supplier<?>) holder.getField("$LIB").get(null)).get();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    globalClass.getName() + " is not the global class of a binding, such as P.global.NAME", e);
        } catch (LinkageError e) {
            // After the first failure of a class's initialiser, the JVM keeps the reason only as the cause.
            Throwable first = e instanceof NoClassDefFoundError && e.getCause() != null ? e.getCause() : e;
            return new NativeStatus(State.MISSING, Loader.Detector.getPlatform(), String.valueOf(first.getMessage()));
        }
    }

    /** Returns whether the build for CUDA is loaded and has a GPU to run on. */
    public boolean hasGpu() {
        return state == State.REAL && classifier.endsWith("-cuda");
    }

    /** Returns the state, the classifier and the reason, for a log. */
    @Override
    public String toString() {
        return state + " (" + classifier + "): " + reason;
    }
}

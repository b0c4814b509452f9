package dev.gatun.runtime;

import java.util.function.Supplier;
import org.bytedeco.javacpp.Loader;

/**
 * What stands behind a binding in this process.
 *
 * @param classifier the one that was loaded, such as {@code linux-x86_64-cuda}; if none was, this machine's
 * @param reason a sentence for people: why the state is what it is, and why that classifier was chosen
 */
public record NativeStatus(State state, String classifier, String reason) {
    private static final ClassValue<NativeStatus> KNOWN = new ClassValue<>() {
        @Override
        protected NativeStatus computeValue(Class<?> globalClass) {
            return find(globalClass);
        }
    };

    public enum State {
        /** Nothing is stubbed, and a build for CUDA has a device to run on. */
        REAL,
        /** The build for CUDA is loaded, but there is no driver or no GPU. What needs neither works. */
        NO_DEVICE,
        /** What needs CUDA is a stub, and throws {@link NativeUnavailableException}. The rest works. */
        STUBBED,
        /** No native library could be loaded, so every call fails. */
        MISSING
    }

    /**
     * Loads a binding if need be, and tells how that went. No state of the machine makes it throw.
     *
     * @param globalClass the generated class that holds the binding's free functions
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

    /** Returns whether the build for CUDA is loaded and has a device. */
    public boolean hasGpu() {
        return state == State.REAL && classifier.endsWith("-cuda");
    }

    @Override
    public String toString() {
        return state + " (" + classifier + "): " + reason;
    }
}

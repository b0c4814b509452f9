package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.Host;
import java.util.List;

/**
 * The classifier that was loaded: the one for CUDA if it is on the class path and loads, and otherwise the plain one.
 *
 * @param start the address of the shim's table
 * @param refusal why the one for CUDA was passed over, if it was
 */
public record Choice(NativeJar jar, long start, String refusal) {
    private static final String PROPERTY = "gatun.cuda";
    private static final String CUDA_PLATFORM = "linux-x86_64";
    private static final String CUDA = CUDA_PLATFORM + "-cuda";

    public static Choice load(Class<?> generated, String folder, String name) {
        String wanted = System.getProperty(PROPERTY, "auto");
        if (!List.of("auto", "on", "off").contains(wanted)) {
            throw new UnsatisfiedLinkError("The property " + PROPERTY + " is '" + wanted + "'. Use auto, on or off.");
        }
        NativeJar plain = new NativeJar(generated, folder, name, Host.PLATFORM);
        NativeJar cuda = new NativeJar(generated, folder, name, CUDA);
        boolean supported = Host.PLATFORM.equals(CUDA_PLATFORM);
        boolean present = supported && cuda.exists();
        String refusal;
        if (!supported) {
            refusal = "The classifier " + CUDA + " does not run on " + Host.PLATFORM + ".";
        } else if (!present) {
            refusal = "The classifier " + CUDA + " of " + name + " is not on the class path.";
        } else if (wanted.equals("off")) {
            refusal = "The classifier " + CUDA + " was passed over, because " + PROPERTY + " is off.";
        } else {
            try {
                return new Choice(cuda, cuda.load(), "");
            } catch (UnsatisfiedLinkError e) {
                refusal = "The classifier " + CUDA + " of " + name + " does not load: " + e.getMessage();
            }
        }
        // The property is for the whole process, so it must spare the libraries that have no use for CUDA.
        if (wanted.equals("on") && (present || canUseCuda(plain))) {
            throw new UnsatisfiedLinkError("The property " + PROPERTY + " is on. " + refusal);
        }
        if (present && !plain.exists()) {
            throw new UnsatisfiedLinkError("To run without CUDA, put the classifier " + Host.PLATFORM + " of " + name
                    + " on the class path too. " + refusal);
        }
        return new Choice(plain, plain.load(), refusal);
    }

    /** Says why the plain classifier is in use. */
    public String reason() {
        return canUseCuda(jar) ? refusal : jar.name() + " has no build for CUDA.";
    }

    /** Says that something is a stub here, and what to do about it. */
    public String aboutStub() {
        return "this build has only a stub, and the real one is in " + CUDA + ". " + refusal;
    }

    private static boolean canUseCuda(NativeJar plain) {
        return plain.hasStubs()
                || new NativeJar(plain.loader(), plain.folder(), plain.name(), CUDA).exists()
                || plain.slots().stream().anyMatch(slot -> slot.endsWith(CUDA) || slot.contains(CUDA + " "));
    }
}

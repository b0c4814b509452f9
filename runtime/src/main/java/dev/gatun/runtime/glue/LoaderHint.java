package dev.gatun.runtime.glue;

import org.bytedeco.javacpp.annotation.Properties;

/**
 * What a global class inherits for JavaCPP's {@code Loader.load}. That ends by loading a JNI library, which it would seek
 * beside the global class. This has it initialise {@code Pointer} first, so that it finds JavaCPP's own loaded already.
 */
@Properties(global = "org.bytedeco.javacpp.Pointer")
public final class LoaderHint {
    private LoaderHint() {}
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.javacpp.PointerAdapter;
import dev.gatun.runtime.internal.lifetimes.Wrappers;
import org.bytedeco.javacpp.annotation.Platform;

/** The root of generated classes. It inherits no method that JavaCPP's {@code Pointer} lacks, so it takes no name from C++. */
// So that Loader.load initialises a generated class, and looks for no JNI library but JavaCPP's own.
@Platform(library = "jnijavacpp")
public abstract class NativeObject extends PointerAdapter {
    static {
        Wrappers.prepare();
    }

    protected NativeObject(NativeType<?> type) {
        super(type);
    }
}

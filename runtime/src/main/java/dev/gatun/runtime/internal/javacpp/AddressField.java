package dev.gatun.runtime.internal.javacpp;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.bytedeco.javacpp.Pointer;

/** Sets the address of one of JavaCPP's pointers. JavaCPP sets that protected field from JNI, and has no setter. */
public final class AddressField {
    private static final VarHandle HANDLE = find();

    private AddressField() {}

    public static void set(Pointer pointer, long address) {
        HANDLE.set(pointer, address);
    }

    private static VarHandle find() {
        try {
            return MethodHandles.privateLookupIn(Pointer.class, MethodHandles.lookup())
                    .findVarHandle(Pointer.class, "address", long.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(
                    "To fill in a Pointer on the module path, pass a PointerPointer or run with"
                            + " --add-opens org.bytedeco.javacpp/org.bytedeco.javacpp=dev.gatun.runtime",
                    e);
        }
    }
}

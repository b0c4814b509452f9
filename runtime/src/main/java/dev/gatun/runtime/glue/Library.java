package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeUnavailableException;
import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.calls.Shim;
import dev.gatun.runtime.internal.javacpp.LoaderSizes;
import dev.gatun.runtime.internal.lifetimes.CheckedMode;
import dev.gatun.runtime.internal.lifetimes.Quarantine;
import dev.gatun.runtime.internal.loading.Statuses;
import java.util.function.Supplier;

/** A loaded binding, through which generated code makes its calls. It is a record so that the JIT trusts its field. */
public record Library(Shim shim) implements Supplier<NativeStatus> {

    /** Is what a binding with no {@link Contract} number calls, and tells its user to rebuild it. */
    public static Library load(Class<?> generated, String javaPackage, String name, long digest) {
        return load(Contract.UNNUMBERED, generated, javaPackage, name, digest);
    }

    /**
     * Loads the native library, and checks that it was generated together with the Java classes. Bindings of every
     * {@link Contract} must get this far, so the signature never changes.
     */
    public static Library load(int contract, Class<?> generated, String javaPackage, String name, long digest) {
        if (contract != Contract.NUMBER) {
            throw Contract.mismatch(name, contract);
        }
        // These come first, since loading makes a call, and so waits for the bridge's other thread.
        Bridge.CURRENT.prepare();
        LoaderSizes.install();
        Calls.prepare();
        return new Library(Shim.load(generated, javaPackage, name, digest));
    }

    /** Serves {@link NativeStatus#of}. */
    @Override
    public NativeStatus get() {
        return Statuses.of(shim.choice());
    }

    /** Returns the classifier that was loaded, for a constant whose value differs between platforms. */
    public String classifier() {
        return shim.classifier();
    }

    public long call(int slot) {
        return called(slot, shim.call(slot, 0, 0, 0));
    }

    public long call(int slot, long a) {
        return called(slot, shim.call(slot, a, 0, 0));
    }

    public long call(int slot, long a, long b) {
        return called(slot, shim.call(slot, a, b, 0));
    }

    public long call(int slot, long a, long b, long c) {
        return called(slot, shim.call(slot, a, b, c));
    }

    public long call(int slot, long a, long b, long c, long d) {
        return called(slot, shim.call(slot, a, b, c, d, 0, 0, 0, 0));
    }

    public long call(int slot, long a, long b, long c, long d, long e) {
        return called(slot, shim.call(slot, a, b, c, d, e, 0, 0, 0));
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f) {
        return called(slot, shim.call(slot, a, b, c, d, e, f, 0, 0));
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f, long g) {
        return called(slot, shim.call(slot, a, b, c, d, e, f, g, 0));
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f, long g, long h) {
        return called(slot, shim.call(slot, a, b, c, d, e, f, g, h));
    }

    private long called(int slot, long result) {
        if (CheckedMode.ON) {
            Quarantine.called(shim, slot);
        }
        return result;
    }

    /** Returns a number that tells one parameter of one function from those of every other library and function. */
    public long site(int slot, int parameter) {
        return (shim.table() + 8L * slot) << 8 | parameter;
    }

    /** Returns whether a thunk is to be called through {@link InPlace}. */
    public boolean takesArraysInPlace(int slot) {
        return shim.takesArraysInPlace(slot);
    }

    /** Returns the offset of a field. */
    public long offset(int slot) {
        return shim.offset(slot);
    }

    /**
     * Returns the offset of the field that a method only returns: the table holds its complement in place of a thunk.
     * If the result fails {@link #isOffset}, the method must be called.
     */
    public long getterOffset(int slot) {
        return ~shim.entry(slot);
    }

    /** One comparison rules out a thunk's address, marked or not, and a missing entry. */
    public boolean isOffset(long getterOffset) {
        return Long.compareUnsigned(getterOffset, Integer.MAX_VALUE) < 0;
    }

    /** Returns the exception for something that only these other platforms have. */
    public NativeUnavailableException unavailable(String what, String platforms) {
        return shim.unavailable(what, platforms);
    }
}

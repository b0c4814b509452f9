package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeUnavailableException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * A loaded shim: its table of thunks and layouts, and the calls through it. It is a record so that the JIT trusts its
 * fields and folds the table's address into each call.
 *
 * @param anchor a generated class, through which resources are found
 * @param folder the resource folder of the generated package
 * @param table the address of the table; an entry of zero is something that this build lacks
 */
public record Library(Class<?> anchor, String folder, String name, long table) {
    /** What a thunk returns when it has filed a failure. An honest result that equals it finds none filed. */
    static final long FAILED = 0x8E57_A11E_D0FF_C0DEL;

    static final int TAKE_FAILURE = -1;
    static final int CONNECT = -2;
    static final int SHARE = -3;
    private static final int DIGEST = -4;

    /** Loads the native library, and checks that it was generated together with the Java classes. */
    public static Library load(Class<?> anchor, String javaPackage, String name, long digest) {
        String folder = "/" + javaPackage.replace('.', '/') + "/";
        long start = NativeJar.load(anchor, folder, name);
        Library library = new Library(anchor, folder, name, start - 8L * DIGEST);
        if (library.entry(DIGEST) != digest) {
            throw new UnsatisfiedLinkError("The Java and native jars of " + name
                    + " were generated from different APIs. Use both from one build.");
        }
        return library;
    }

    public static String platform() {
        return NativeJar.PLATFORM;
    }

    public long call(int slot) {
        return call(slot, 0, 0, 0);
    }

    public long call(int slot, long a) {
        return call(slot, a, 0, 0);
    }

    public long call(int slot, long a, long b) {
        return call(slot, a, b, 0);
    }

    public long call(int slot, long a, long b, long c) {
        return checked(Downcalls.narrow(required(slot), a, b, c));
    }

    public long call(int slot, long a, long b, long c, long d) {
        return call(slot, a, b, c, d, 0, 0, 0, 0);
    }

    public long call(int slot, long a, long b, long c, long d, long e) {
        return call(slot, a, b, c, d, e, 0, 0, 0);
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f) {
        return call(slot, a, b, c, d, e, f, 0, 0);
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f, long g) {
        return call(slot, a, b, c, d, e, f, g, 0);
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f, long g, long h) {
        return checked(Downcalls.wide(required(slot), a, b, c, d, e, f, g, h));
    }

    /** Calls a thunk that neither blocks nor calls back, without leaving the JVM's thread state. */
    public long callCritical(int slot, long a, long b, long c, long d, long e, long f, long g, long h) {
        return checked(Downcalls.critical(required(slot), a, b, c, d, e, f, g, h));
    }

    /** Returns the offset of a field, which the table holds plus one to tell it from a missing field. */
    public long offset(int slot) {
        return required(slot) - 1;
    }

    /** Returns the exception for something that other platforms have. */
    public NativeUnavailableException unavailable(String what, String platforms) {
        String remedy = List.of(platforms.split(" ", -1)).contains(platform())
                ? "the headers declare it, but this build of " + name + " could not link it"
                : "the classifiers that have it are " + platforms.replace(" ", ", ");
        return new NativeUnavailableException(what + " is not available on " + platform() + ": " + remedy);
    }

    long entry(int slot) {
        return Memory.get64(table + 8L * slot);
    }

    long required(int slot) {
        long entry = entry(slot);
        if (entry == 0) {
            throw unavailable(slot);
        }
        return entry;
    }

    long checked(long result) {
        if (result == FAILED) {
            Failures.throwIfFiled(this);
        }
        return result;
    }

    /** The descriptions stay in a resource, a line for each slot, since most programs never need one. */
    private NativeUnavailableException unavailable(int slot) {
        try (BufferedReader slots = NativeJar.text(anchor, folder + name + ".slots")) {
            String[] line = slots.lines().skip(slot).findFirst().orElseThrow().split("\t", -1);
            return unavailable(line[0], line[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

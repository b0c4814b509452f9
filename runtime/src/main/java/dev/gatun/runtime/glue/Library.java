package dev.gatun.runtime.glue;

import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeUnavailableException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A loaded shim: its table of thunks and layouts, and the calls through it. It is a record so that the JIT trusts its
 * fields and folds the table's address into each call.
 *
 * @param table the address of the table; an entry of zero is something that this build lacks
 */
public record Library(Choice choice, long table) implements Supplier<NativeStatus> {
    /** What a thunk returns when it has filed a failure. An honest result that equals it finds none filed. */
    static final long FAILED = 0x8E57_A11E_D0FF_C0DEL;

    static final int TAKE_FAILURE = -1;
    static final int CONNECT = -2;
    static final int SHARE = -3;
    private static final int DIGEST = -4;

    /** A mark on an entry, below the sign bit that says its thunk neither blocks nor calls back. */
    private static final long IN_PLACE = 1L << 62;

    /** Is what a binding with no {@link Contract} number calls, and tells its user to rebuild it. */
    public static Library load(Class<?> anchor, String javaPackage, String name, long digest) {
        return load(Contract.UNNUMBERED, anchor, javaPackage, name, digest);
    }

    /**
     * Loads the native library, and checks that it was generated together with the Java classes. Bindings of every
     * {@link Contract} must get this far, so the signature never changes.
     */
    public static Library load(int contract, Class<?> anchor, String javaPackage, String name, long digest) {
        if (contract != Contract.NUMBER) {
            throw Contract.mismatch(name, contract);
        }
        // The bridge gets ready on another thread meanwhile.
        Objects.requireNonNull(Bridge.CURRENT);
        String folder = "/" + javaPackage.replace('.', '/') + "/";
        Choice choice = Choice.load(anchor, folder, name);
        Library library = new Library(choice, choice.start() - 8L * DIGEST);
        if (library.entry(DIGEST) != digest) {
            throw new UnsatisfiedLinkError("The Java and native jars of " + name
                    + " were generated from different APIs, or by different versions of Gatun. Use both from one build.");
        }
        LoaderSizes.install();
        return library;
    }

    /** Serves {@link NativeStatus#of}. */
    @Override
    public NativeStatus get() {
        return Statuses.of(choice);
    }

    /** Returns the classifier that was loaded. */
    public String classifier() {
        return choice.jar().classifier();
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
        long entry = entry(slot);
        return checked(
                entry > 0 ? Downcalls.narrow(entry, a, b, c) : Downcalls.critical(unmarked(entry, slot), a, b, c));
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
        long entry = entry(slot);
        return checked(
                entry > 0
                        ? Downcalls.wide(entry, a, b, c, d, e, f, g, h)
                        : Downcalls.critical(unmarked(entry, slot), a, b, c, d, e, f, g, h));
    }

    /** Calls a thunk without leaving the JVM's thread state, for the jars whose tables do not mark such thunks. */
    public long callCritical(int slot, long a, long b, long c) {
        return checked(Downcalls.critical(thunk(slot), a, b, c));
    }

    public long callCritical(int slot, long a, long b, long c, long d, long e, long f, long g, long h) {
        return checked(Downcalls.critical(thunk(slot), a, b, c, d, e, f, g, h));
    }

    /** Returns whether a thunk is to be called through {@link InPlace}. */
    public boolean takesArraysInPlace(int slot) {
        return Jdk.HAS_FOREIGN && (entry(slot) & IN_PLACE) != 0;
    }

    /** Returns the offset of a field, which the table holds plus one to tell it from a missing field. */
    public long offset(int slot) {
        return required(slot) - 1;
    }

    /**
     * Returns the offset of the field that a method only returns: the table holds its complement in place of a thunk.
     * If the result fails {@link #isOffset}, the method must be called.
     */
    public long getterOffset(int slot) {
        return ~entry(slot);
    }

    /** One comparison rules out a thunk's address, marked or not, and a missing entry. */
    public boolean isOffset(long getterOffset) {
        return Long.compareUnsigned(getterOffset, Integer.MAX_VALUE) < 0;
    }

    /** Returns the exception for something that other platforms have. */
    public NativeUnavailableException unavailable(String what, String platforms) {
        NativeJar jar = choice.jar();
        List<String> classifiers = List.of(platforms.split(" ", -1));
        boolean onlyForCuda = classifiers.stream().allMatch(classifier -> classifier.endsWith("-cuda"));
        String remedy;
        if (jar.hasStubs() && (onlyForCuda || jar.notes("stubbed").contains(what))) {
            remedy = choice.aboutStub();
        } else if (classifiers.contains(classifier())) {
            remedy = "the headers declare it, but this build of " + jar.name() + " could not link it";
        } else {
            remedy = "the classifiers that have it are " + String.join(", ", classifiers)
                    + (onlyForCuda ? ". " + choice.reason() : "");
        }
        return refusal(what, remedy);
    }

    /** Returns the exception for a call that reached a stub in C++. */
    NativeUnavailableException stubbed(String what) {
        return refusal(what, choice.aboutStub());
    }

    private NativeUnavailableException refusal(String what, String remedy) {
        return new NativeUnavailableException(what + " is not available on " + classifier() + ": " + remedy);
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

    long thunk(int slot) {
        return unmarked(entry(slot), slot);
    }

    private long unmarked(long entry, int slot) {
        if (entry == 0) {
            throw unavailable(slot);
        }
        return entry & (IN_PLACE - 1);
    }

    long checked(long result) {
        return result == FAILED ? Failures.resultOrThrow(this) : result;
    }

    /** The descriptions stay in a resource, a line for each slot, since most programs never need one. */
    private NativeUnavailableException unavailable(int slot) {
        String[] line = choice.jar().slots().get(slot).split("\t", -1);
        return unavailable(line[0], line[1]);
    }
}

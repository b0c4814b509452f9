package dev.gatun.runtime.internal.calls;

import dev.gatun.runtime.NativeUnavailableException;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.loading.Choice;
import dev.gatun.runtime.internal.loading.NativeJar;
import java.util.List;

/**
 * A loaded shim: its table of thunks and layouts, and the calls through it. It is a record so that the JIT trusts its
 * fields and folds the table's address into each call.
 *
 * @param table the address of slot zero; an entry of zero is something that this build lacks
 */
public record Shim(Choice choice, long table) {
    /** What a thunk returns when it has filed a failure. An honest result that equals it finds none filed. */
    public static final long FAILED = 0x8E57_A11E_D0FF_C0DEL;

    public static final int TAKE_FAILURE = -1;

    public static final int CONNECT = -2;

    public static final int SHARE = -3;
    public static final int OTHER_HOLDERS = -4;

    static final int TRAPS = -5;
    private static final int DIGEST = -6;

    /** A mark on an entry, below the sign bit that says its thunk neither blocks nor calls back. */
    private static final long IN_PLACE = 1L << 62;

    /** Loads the native library, and checks that it was generated together with the Java classes. */
    public static Shim load(Class<?> generated, String javaPackage, String name, long digest) {

        Choice choice = Choice.load(generated, "/" + javaPackage.replace('.', '/') + "/", name);
        Shim shim = new Shim(choice, choice.start() - 8L * DIGEST);
        if (shim.entry(DIGEST) != digest) {
            throw new UnsatisfiedLinkError(
                    "The Java and native jars of " + name
                            + " were generated from different APIs, or by different versions of Gatun. Use both from one build.");
        }
        if (TrappedMemory.ON) {
            TrappedMemory.start(shim);
        }
        return shim;
    }

    public long call(int slot, long a, long b, long c) {
        long entry = entry(slot);
        return checked(
                entry > 0 ? Downcalls.narrow(entry, a, b, c) : Downcalls.critical(unmarked(entry, slot), a, b, c));
    }

    public long call(int slot, long a, long b, long c, long d, long e, long f, long g, long h) {
        long entry = entry(slot);
        return checked(
                entry > 0
                        ? Downcalls.wide(entry, a, b, c, d, e, f, g, h)
                        : Downcalls.critical(unmarked(entry, slot), a, b, c, d, e, f, g, h));
    }

    /** Returns whether a thunk may be lent the arrays of Java's heap, in place of copies. */
    public boolean takesArraysInPlace(int slot) {
        return Jdk.HAS_FOREIGN && (entry(slot) & IN_PLACE) != 0;
    }

    /** Returns the offset of a field, which the table holds plus one to tell it from a missing field. */
    public long offset(int slot) {
        return required(slot) - 1;
    }

    /** Returns the classifier that was loaded. */
    public String classifier() {
        return choice.jar().classifier();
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

    public long entry(int slot) {
        return RawMemory.get64(table + 8L * slot);
    }

    public long required(int slot) {
        long entry = entry(slot);
        if (entry == 0) {
            throw unavailable(slot);
        }
        return entry;
    }

    public long thunk(int slot) {
        return unmarked(entry(slot), slot);
    }

    private long unmarked(long entry, int slot) {
        if (entry == 0) {
            throw unavailable(slot);
        }
        return entry & (IN_PLACE - 1);
    }

    public long checked(long result) {
        return result == FAILED ? Failures.resultOrThrow(this) : result;
    }

    /** Returns the C++ name of what a slot is for. */
    public String cppName(int slot) {
        return describe(slot)[0];
    }

    /** Returns the advice for a function that was wrongly guessed not to keep an argument. */
    public String howToKeep(int slot) {
        return "bind with --keeps '" + cppName(slot).replaceFirst("(?<!operator)\\(.*", "")
                + "', or a preset's @Keeps.";
    }

    private NativeUnavailableException unavailable(int slot) {
        String[] line = describe(slot);
        return unavailable(line[0], line[1]);
    }

    /** The descriptions stay in a resource, a line for each slot, since most programs never need one. */
    private String[] describe(int slot) {
        return choice.jar().slots().get(slot).split("\t", -1);
    }
}

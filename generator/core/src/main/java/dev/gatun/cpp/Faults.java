package dev.gatun.cpp;

import dev.gatun.request.InputException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps a bug in Gatun from costing more than the declaration that brought it out. The caller reports that one as
 * {@link Unbound.Reason#FAULT}, and goes on.
 */
public final class Faults {
    /** The tests set this variable, so that a bug fails them with its stack trace. */
    private static final boolean STRICT = Boolean.parseBoolean(System.getenv("GATUN_STRICT"));

    private Faults() {}

    /** Does the work for one declaration. If that throws, {@code report} gets the detail for its line of the report. */
    public static void guard(Runnable work, Consumer<String> report) {
        guard(work, report, STRICT);
    }

    /** Returns what the work gives, or nothing if it throws. */
    public static <T> List<T> collect(Supplier<List<T>> work, Consumer<String> report) {
        List<T> results = new ArrayList<>();
        guard(() -> results.addAll(work.get()), report);
        return results;
    }

    static void guard(Runnable work, Consumer<String> report, boolean strict) {
        try {
            work.run();
        } catch (InputException | UncheckedIOException notOurs) {
            throw notOurs;
        } catch (RuntimeException | AssertionError | StackOverflowError fault) {
            if (strict) {
                throw fault;
            }
            report.accept(describe(fault));
        }
    }

    private static String describe(Throwable fault) {
        return fault
                + Stream.of(fault.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.gatun."))
                        .findFirst()
                        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                        .orElse("");
    }
}

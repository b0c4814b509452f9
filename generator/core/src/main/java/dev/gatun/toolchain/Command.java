package dev.gatun.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A program and its arguments, which reach it as they are: no shell is involved. */
public record Command(List<String> words) {
    private static final long SLOW_MILLIS = 1_500;

    static {
        // Windows gives a program one line to split. By default Java does not escape quotes in it, as those of -DA="b".
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
    }

    /**
     * How a program ended.
     *
     * @param output standard output and standard error, interleaved
     */
    public record Result(boolean succeeded, String output) {}

    public Command {
        words = List.copyOf(words);
    }

    public static Command of(Object program) {
        return new Command(List.of(program.toString()));
    }

    public Command with(String... more) {
        return with(List.of(more));
    }

    public Command with(List<String> more) {
        List<String> all = new ArrayList<>(words);
        all.addAll(more);
        return new Command(all);
    }

    /** Adds one word for each value, with the prefix before it. */
    public Command withEach(String prefix, Collection<?> values) {
        return with(values.stream().map(value -> prefix + value).toList());
    }

    public Result run() {
        return run("");
    }

    /** Runs with more variables in the environment. */
    public Result runWith(Map<String, String> variables) {
        return run("", variables);
    }

    Result run(String input) {
        return run(input, Map.of());
    }

    private Result run(String input, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        // Diagnostics are parsed, so they must be in English.
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("VSLANG", "1033");
        builder.environment().putAll(variables);
        Process process;
        try {
            process = Children.start(builder);
        } catch (IOException e) {
            throw new InputException(
                    String.valueOf(e.getMessage()).strip() + ". Install it, and put it on the PATH", e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
        try {
            // On its own thread, because a filter stops reading while its output is not read.
            Thread.ofPlatform().daemon().start(() -> {
                feed(process, input);
                guardIfSlow(process);
            });
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.waitFor();
            int status = Children.statusOf(process);
            if (status != 0) {
                Starvation.ruleOut(words.getFirst(), status, output);
            }
            return new Result(status == 0, output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        } finally {
            Children.end(process);
        }
    }

    private IllegalStateException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("interrupted while running " + this, cause);
    }

    /** Returns the output of a program that is expected to succeed. */
    String output(String input) {
        Result result = run(input);
        if (!result.succeeded()) {
            throw new InputException(
                    "`" + this + "` failed:\n" + result.output().stripTrailing());
        }
        return result.output();
    }

    private static void feed(Process process, String input) {
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        } catch (IOException _) {
            // The program ended early, and its exit status says why.
        }
    }

    private static void guardIfSlow(Process process) {
        try {
            if (!process.waitFor(SLOW_MILLIS, TimeUnit.MILLISECONDS)) {
                Children.guard(process);
            }
        } catch (IOException | InterruptedException _) {
            // The build does not need the guard.
        }
    }

    @Override
    public String toString() {
        return String.join(" ", words);
    }
}

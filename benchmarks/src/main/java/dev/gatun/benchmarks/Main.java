package dev.gatun.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Checks that the bindings agree, times them, prints a table and draws a chart. */
public final class Main {
    private Main() {}

    /** Takes the folder for the chart and JMH's log, and then options of JMH's. */
    public static void main(String[] arguments)
            throws CommandLineOptionException, IOException, ReflectiveOperationException, RunnerException {
        Path folder = Path.of(arguments[0]);
        var given = new CommandLineOptions(Arrays.copyOfRange(arguments, 1, arguments.length));
        for (Binding binding : Binding.values()) {
            for (Workload workload : Workload.values()) {
                workload.check(binding);
            }
        }
        System.out.println("Every binding returns the same results. JMH's log is " + folder.resolve("all.log"));

        Times times = Times.of(new Runner(options(given, folder.resolve("all.log"))
                        .include("Calls\\.")
                        .build())
                .run());
        System.out.println("\n" + times.table() + "\n");
        System.out.println("The chart is " + Files.writeString(folder.resolve("calls.svg"), Chart.of(times)));

        Times paired = Times.of(new Runner(options(given, folder.resolve("threads.log"))
                        .include("(Gatun|Hand)Calls\\.construct")
                        .threads(2)
                        .build())
                .run());
        for (Binding binding : new Binding[] {Binding.GATUN, Binding.HAND}) {
            System.out.printf(
                    Locale.ROOT,
                    "%s constructs %.2f times as many objects on two threads as on one.%n",
                    binding.label,
                    2 * times.of(binding, Workload.CONSTRUCT) / paired.of(binding, Workload.CONSTRUCT));
        }

        double bytes = new Runner(options(given, folder.resolve("allocation.log"))
                        .include("GatunCalls\\.(call|method|inline.*|field|getter)$")
                        .forks(1)
                        .addProfiler(GCProfiler.class)
                        .build())
                .run().stream()
                        .mapToDouble(result -> Objects.requireNonNull(
                                        result.getSecondaryResults().get("gc.alloc.rate.norm"))
                                .getStatistics()
                                .getPercentile(50))
                        .max()
                        .orElseThrow();
        System.out.printf(Locale.ROOT, "Gatun allocates at most %.2f bytes for a call with primitives.%n", bytes);
    }

    static ChainedOptionsBuilder options(CommandLineOptions given, Path log) {
        return new OptionsBuilder().parent(given).shouldFailOnError(true).output(log.toString());
    }
}

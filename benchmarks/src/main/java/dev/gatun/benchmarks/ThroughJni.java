package dev.gatun.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Times Gatun beside JavaCPP on a Java that has no Foreign Function API, and prints a table. */
public final class ThroughJni {
    /** The least that JavaCPP's time over Gatun's should be, for the workloads that are timed. */
    private static final Map<Workload, Double> TARGETS =
            Map.of(Workload.CALL, 0.85, Workload.CONSTRUCT, 8.0, Workload.ECHO, 2.5, Workload.CALLBACKS, 1.0);

    private ThroughJni() {}

    /** Takes the folder for JMH's log, and then options of JMH's. */
    public static void main(String[] arguments)
            throws CommandLineOptionException, ReflectiveOperationException, RunnerException {
        var given = new CommandLineOptions(Arrays.copyOfRange(arguments, 1, arguments.length));
        var options = Main.options(given, Path.of(arguments[0], "jni.log"));
        for (Binding binding : new Binding[] {Binding.GATUN, Binding.JAVACPP}) {
            for (Workload workload : Workload.values()) {
                workload.check(binding);
                if (TARGETS.containsKey(workload)) {
                    options.include(binding.benchmark(workload) + "$");
                }
            }
        }
        Times times = Times.of(new Runner(options.build()).run());

        System.out.println(
                "| On Java " + Runtime.version().feature() + ", in ns | Gatun | JavaCPP | JavaCPP ÷ Gatun | Target |");
        System.out.println("| --- | --: | --: | --: | --: |");
        new TreeMap<>(TARGETS).forEach((workload, target) -> {
            double gatun = times.of(Binding.GATUN, workload);
            double javaCpp = times.of(Binding.JAVACPP, workload);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %s | %s | %s |%n",
                    workload.label,
                    Times.print(gatun),
                    Times.print(javaCpp),
                    Times.ratio(javaCpp / gatun, javaCpp / gatun < target),
                    target);
        });
    }
}

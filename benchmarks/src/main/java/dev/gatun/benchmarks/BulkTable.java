package dev.gatun.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Checks that the bindings move bulk data alike, times them and prints a table. */
public final class BulkTable {
    private record Row(String method, String label, Function<Bulk, Object> run) {}

    private static final List<Row> ROWS = List.of(
            new Row("arrayIn", "1 MB float[] in", Bulk::arrayIn),
            new Row("arrayInPlace", "the same, to a critical function", Bulk::arrayInPlace),
            new Row("arrayInAndOut", "1 MB float[] in and out", Bulk::arrayInAndOut),
            new Row("vectorOut", "1 MB vector to an array", Bulk::vectorOut),
            new Row("stringIn", "1 MB string in", Bulk::stringIn),
            new Row("stringOut", "1 MB string out", Bulk::stringOut),
            new Row("stringsIn", "10,000 strings to a vector", Bulk::stringsIn),
            new Row("stringsOut", "10,000 strings from a vector", Bulk::stringsOut),
            new Row("objects", "loop over 100,000 objects", Bulk::objects));

    private BulkTable() {}

    /** Takes the folder for JMH's log, and then options of JMH's. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        for (Row row : ROWS) {
            Object expected = row.run().apply(new HandBulk());
            for (Bulk binding : List.of(new GatunBulk(), new JavaCppBulk())) {
                if (!Objects.deepEquals(row.run().apply(binding), expected)) {
                    throw new IllegalStateException(binding.getClass().getSimpleName() + " differs for " + row.label());
                }
            }
        }
        var given = new CommandLineOptions(Arrays.copyOfRange(arguments, 1, arguments.length));
        Times times = Times.of(new Runner(Main.options(given, Path.of(arguments[0], "bulk.log"))
                        .include("Bulk\\.")
                        .build())
                .run());

        System.out.println("| Workload, in ns | Gatun | FFM by hand | JavaCPP | JavaCPP ÷ Gatun | Gatun ÷ by hand |");
        System.out.println("| --- | --: | --: | --: | --: | --: |");
        for (Row row : ROWS) {
            double gatun = times.of(GatunBulk.class, row.method());
            double hand = times.of(HandBulk.class, row.method());
            double javaCpp = times.of(JavaCppBulk.class, row.method());
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %s | %s | %s | %s |%n",
                    row.label(),
                    Times.print(gatun),
                    Times.print(hand),
                    Times.print(javaCpp),
                    Times.ratio(javaCpp / gatun),
                    Times.ratio(gatun / hand));
        }
    }
}

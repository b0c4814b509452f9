package dev.gatun.benchmarks;

import by_gatun.Counter;
import by_gatun.Journal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** What it costs that a function whose body is hidden keeps its argument. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Keeping {
    String text = "thirty-two bytes of ASCII text..";
    int[] four = {1, 2, 3, 4};

    private final Journal journal = new Journal();
    private final Counter[] counters = {new Counter(1), new Counter(2)};
    private final by_javacpp.Journal theirs = new by_javacpp.Journal();
    private final by_javacpp.Counter[] theirCounters = {new by_javacpp.Counter(1), new by_javacpp.Counter(2)};
    private final Journal few = keeping(500);
    private final Journal many = keeping(20_000);
    private int turn;

    private static Journal keeping(int count) {
        Journal keeper = new Journal();
        for (int i = 0; i < count; i++) {
            keeper.addCounter(new Counter(i));
        }
        return keeper;
    }

    @Benchmark
    public int string() {
        return journal.log(text);
    }

    @Benchmark
    public int stringOnly() {
        return journal.logOnly(text);
    }

    @Benchmark
    public int stringJavaCpp() {
        return theirs.log(text);
    }

    @Benchmark
    public int array() {
        return journal.record(four, 4);
    }

    @Benchmark
    public int arrayOnly() {
        return journal.recordOnly(four, 4);
    }

    @Benchmark
    public int arrayJavaCpp() {
        return theirs.record(four, 4);
    }

    @Benchmark
    public void same() {
        journal.setCounter(counters[0]);
    }

    @Benchmark
    public void sameOnly() {
        journal.setCounterOnly(counters[0]);
    }

    @Benchmark
    public void sameJavaCpp() {
        theirs.setCounter(theirCounters[0]);
    }

    @Benchmark
    public void other() {
        journal.setCounter(counters[nextTurn()]);
    }

    @Benchmark
    public void otherOnly() {
        journal.setCounterOnly(counters[nextTurn()]);
    }

    @Benchmark
    public void otherJavaCpp() {
        theirs.setCounter(theirCounters[nextTurn()]);
    }

    private int nextTurn() {
        turn ^= 1;
        return turn;
    }

    @Benchmark
    public void copyOfFew() {
        few.next().close();
    }

    @Benchmark
    public void copyOfMany() {
        many.next().close();
    }

    /** Takes the folder for JMH's log, and then options of JMH's. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        var given = new CommandLineOptions(Arrays.copyOfRange(arguments, 1, arguments.length));
        Times times = Times.of(new Runner(Main.options(given, Path.of(arguments[0], "keeping.log"))
                        .include("Keeping\\.")
                        .build())
                .run());

        System.out.println("| Argument, in ns | Gatun | Gatun, with --does-not-keep | JavaCPP |");
        System.out.println("| --- | --: | --: | --: |");
        Stream.of(
                        Map.entry("string", "a string of 32 bytes"),
                        Map.entry("array", "an int[4]"),
                        Map.entry("same", "the same object each time"),
                        Map.entry("other", "another object each time"))
                .forEach(row -> System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %s | %s |%n",
                        row.getValue(),
                        Times.print(times.of(Keeping.class, row.getKey())),
                        Times.print(times.of(Keeping.class, row.getKey() + "Only")),
                        Times.print(times.of(Keeping.class, row.getKey() + "JavaCpp"))));
        System.out.printf(
                Locale.ROOT,
                "A result that takes over what its maker keeps costs %s ns for 500 objects, and %s for 20,000.%n",
                Times.print(times.of(Keeping.class, "copyOfFew")),
                Times.print(times.of(Keeping.class, "copyOfMany")));
    }
}

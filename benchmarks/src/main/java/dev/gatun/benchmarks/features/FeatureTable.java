package dev.gatun.benchmarks.features;

import dev.gatun.benchmarks.Times;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Checks that the bindings agree on each feature, times them, and prints tables and the worst gaps. */
public final class FeatureTable {
    /** A large job may take this many times as long for each element as a small one, since it leaves the caches. */
    private static final double MOST_GROWTH = 3;

    private final Path folder;
    private final CommandLineOptions options;

    private FeatureTable(Path folder, CommandLineOptions options) {
        this.folder = folder;
        this.options = options;
    }

    /** The nanoseconds of a feature's step at one size. JavaCPP's are NaN where it lacks the feature. */
    private record Result(Feature feature, int size, double ffm, double jni, double javaCpp) {
        String label() {
            return feature.label() + (feature.sizes().size() == 1 ? "" : ", " + size);
        }
    }

    /**
     * Takes the table, a folder on the class path, a pattern that the chosen labels contain, the {@code java} of a JDK 17,
     * and then options of JMH's.
     */
    public static void main(String[] arguments)
            throws CommandLineOptionException, IOException, ReflectiveOperationException, RunnerException {
        Pattern chosen = Pattern.compile(arguments[2]);
        List<Feature> features = Feature.read(Path.of(arguments[0])).stream()
                .filter(feature -> chosen.matcher(feature.label()).find())
                .toList();
        var table = new FeatureTable(
                Path.of(arguments[1]), new CommandLineOptions(Arrays.copyOfRange(arguments, 4, arguments.length)));
        for (Generator generator : Generator.values()) {
            generator.compile(features, table.folder);
        }
        for (Feature feature : features) {
            check(feature);
        }
        List<Result> results = table.time(features, arguments[3]);
        printTables(results);
        printGaps(results);
    }

    private static void check(Feature feature) throws ReflectiveOperationException {
        int size = feature.sizes().get(0);
        long ours = Step.named(Generator.GATUN.step(feature, size)).getAsLong();
        if (feature.javaCpp().isPresent()) {
            long theirs = Step.named(Generator.JAVACPP.step(feature, size)).getAsLong();
            if (ours != theirs) {
                throw new IllegalStateException(feature.label() + ": Gatun gives " + ours + ", and JavaCPP " + theirs);
            }
        }
    }

    private List<Result> time(List<Feature> features, String olderJava) throws RunnerException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Map<String, Double> ffm = time(features, Generator.GATUN, java, "ffm.log");
        Map<String, Double> jni = time(features, Generator.GATUN, olderJava, "jni.log");
        Map<String, Double> javaCpp = time(features, Generator.JAVACPP, java, "javacpp.log");
        List<Result> results = new ArrayList<>();
        for (Feature feature : features) {
            for (int size : feature.sizes()) {
                String step = Generator.GATUN.step(feature, size);
                results.add(new Result(
                        feature,
                        size,
                        Objects.requireNonNull(ffm.get(step)),
                        Objects.requireNonNull(jni.get(step)),
                        javaCpp.getOrDefault(Generator.JAVACPP.step(feature, size), Double.NaN)));
            }
        }
        return results;
    }

    private Map<String, Double> time(List<Feature> features, Generator generator, String java, String log)
            throws RunnerException {
        String[] steps = features.stream()
                .filter(feature -> generator.codeOf(feature).isPresent())
                .flatMap(feature -> feature.sizes().stream().map(size -> generator.step(feature, size)))
                .toArray(String[]::new);
        if (steps.length == 0) {
            return Map.of();
        }
        return new Runner(new OptionsBuilder()
                        .parent(options)
                        .shouldFailOnError(true)
                        .output(folder.resolve(log).toString())
                        .include(Step.class.getName())
                        .param("name", steps)
                        .jvm(java)
                        .build())
                .run().stream()
                        .collect(Collectors.toMap(result -> result.getParams().getParam("name"), Times::median));
    }

    private static void printTables(List<Result> results) {
        String section = "";
        for (Result result : results) {
            if (!result.feature().section().equals(section)) {
                section = result.feature().section();
                System.out.println("\n| " + section + ", in ns | FFM | JNI | JavaCPP |\n| --- | --: | --: | --: |");
            }
            System.out.printf(
                    "| %s | %s | %s | %s |%n",
                    result.label(),
                    Times.print(result.ffm()),
                    Times.print(result.jni()),
                    Double.isNaN(result.javaCpp()) ? "" : Times.print(result.javaCpp()));
        }
    }

    private static void printGaps(List<Result> results) {
        System.out.println("\nThese take longer than with JavaCPP:");
        results.stream()
                .filter(result -> result.ffm() > result.javaCpp())
                .sorted(Comparator.comparingDouble(result -> result.javaCpp() / result.ffm()))
                .forEach(result -> printFactor(result, result.ffm() / result.javaCpp()));
        System.out.println("These take longer for each element than at the small size:");
        for (int i = 1; i < results.size(); i++) {
            Result small = results.get(i - 1);
            Result large = results.get(i);
            double growth = large.ffm() / large.size() / (small.ffm() / small.size());
            if (small.feature().equals(large.feature()) && growth > MOST_GROWTH) {
                printFactor(large, growth);
            }
        }
    }

    private static void printFactor(Result result, double factor) {
        System.out.println("  " + result.label() + ": " + Times.ratio(factor) + " times");
    }
}

package dev.gatun.benchmarks;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.RunResult;

/** The median time of each benchmark's iterations, in nanoseconds, by its name. */
public record Times(Map<String, Double> medians) {
    static Times of(Collection<RunResult> results) {
        return new Times(results.stream()
                .collect(Collectors.toMap(result -> result.getParams().getBenchmark(), Times::median)));
    }

    public static double median(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    double of(Binding binding, Workload workload) {
        return of(binding.type, workload.method);
    }

    double of(Class<?> type, String method) {
        return Objects.requireNonNull(medians.get(type.getName() + "." + method));
    }

    public static String print(double number) {
        return String.format(Locale.ROOT, number < 100 ? "%.1f" : "%,.0f", number);
    }

    String table() {
        StringBuilder table = new StringBuilder("| Workload, in ns |");
        for (Binding binding : Binding.values()) {
            table.append(' ').append(binding.label).append(" |");
        }
        table.append(" JavaCPP ÷ Gatun | Gatun ÷ by hand |\n| --- |")
                .append(" --: |".repeat(Binding.values().length + 2));
        for (Workload workload : Workload.values()) {
            table.append("\n| ").append(workload.label).append(" |");
            for (Binding binding : Binding.values()) {
                table.append(' ').append(print(of(binding, workload))).append(" |");
            }
            double gatun = of(Binding.GATUN, workload);
            table.append(" %s | %s |"
                    .formatted(
                            ratio(of(Binding.JAVACPP, workload) / gatun), ratio(gatun / of(Binding.HAND, workload))));
        }
        return table.toString();
    }

    public static String ratio(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}

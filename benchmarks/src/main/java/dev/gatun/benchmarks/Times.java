package dev.gatun.benchmarks;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.RunResult;

/** The median time of each benchmark's iterations, in nanoseconds, by its name. */
record Times(Map<String, Double> medians) {
    static Times of(Collection<RunResult> results) {
        return new Times(results.stream()
                .collect(Collectors.toMap(
                        result -> result.getParams().getBenchmark(),
                        result -> result.getPrimaryResult().getStatistics().getPercentile(50))));
    }

    double of(Binding binding, Workload workload) {
        return Objects.requireNonNull(medians.get(binding.benchmark(workload)));
    }

    static String print(double number) {
        return String.format(Locale.ROOT, number < 100 ? "%.1f" : "%,.0f", number);
    }

    String table() {
        StringBuilder table = new StringBuilder("| Workload, in ns |");
        for (Binding binding : Binding.values()) {
            table.append(' ').append(binding.label).append(" |");
        }
        table.append(" JavaCPP ÷ Gatun | Target | Gatun ÷ by hand |\n| --- |")
                .append(" --: |".repeat(Binding.values().length + 3));
        for (Workload workload : Workload.values()) {
            table.append("\n| ").append(workload.label).append(" |");
            for (Binding binding : Binding.values()) {
                table.append(' ').append(print(of(binding, workload))).append(" |");
            }
            double gatun = of(Binding.GATUN, workload);
            double gain = of(Binding.JAVACPP, workload) / gatun;
            double cost = gatun / of(Binding.HAND, workload);
            table.append(' ')
                    .append(ratio(gain, gain < workload.target))
                    .append(" | ")
                    .append(workload.target)
                    .append(" | ")
                    .append(ratio(cost, cost > 1.25))
                    .append(" |");
        }
        return table.toString();
    }

    static String ratio(double value, boolean missed) {
        return String.format(Locale.ROOT, missed ? "**%.2f**" : "%.2f", value);
    }
}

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
        return of(binding.type, workload.method);
    }

    double of(Class<?> type, String method) {
        return Objects.requireNonNull(medians.get(type.getName() + "." + method));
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
            table.append(' ')
                    .append(ratio(gain, gain < workload.target))
                    .append(" | ")
                    .append(workload.target)
                    .append(" | ")
                    .append(overHand(gatun, of(Binding.HAND, workload)))
                    .append(" |");
        }
        return table.toString();
    }

    /** The target is 1.25 times the time by hand, or within a nanosecond of it. */
    static String overHand(double gatun, double hand) {
        return ratio(gatun / hand, gatun > 1.25 * hand && gatun > hand + 1);
    }

    static String ratio(double value, boolean missed) {
        return String.format(Locale.ROOT, missed ? "**%.2f**" : "%.2f", value);
    }
}

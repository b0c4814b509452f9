package dev.gatun.benchmarks;

import java.util.Arrays;
import java.util.Locale;

/** Draws the times as bars, those of each workload scaled to its slowest. */
final class Chart {
    private static final int LEFT = 170;
    private static final int LONGEST = 520;
    private static final int TOP = 44;
    private static final int BAR = 11;
    private static final int GROUP = BAR * (Binding.values().length + 1);

    private final StringBuilder svg = new StringBuilder();

    private Chart() {}

    static String of(Times times) {
        Chart chart = new Chart();
        int x = 10;
        for (Binding binding : Binding.values()) {
            chart.bar(x, 14, BAR, binding);
            chart.text(x + 16, 23, 12, binding.label);
            x += 50 + 7 * binding.label.length();
        }
        int y = TOP;
        for (Workload workload : Workload.values()) {
            chart.group(times, workload, y);
            y += GROUP;
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="780" height="%d" font-family="sans-serif">
                <title>The time of each call. Shorter is faster.</title>
                <rect width="100%%" height="100%%" fill="white"/>
                %s</svg>
                """.formatted(y, chart.svg);
    }

    private void group(Times times, Workload workload, int top) {
        double slowest = Arrays.stream(Binding.values())
                .mapToDouble(binding -> times.of(binding, workload))
                .max()
                .orElseThrow();
        text(10, top + GROUP / 2, 13, workload.label);
        int y = top;
        for (Binding binding : Binding.values()) {
            double time = times.of(binding, workload);
            int length = (int) Math.ceil(LONGEST * time / slowest);
            bar(LEFT, y, length, binding);
            text(LEFT + length + 4, y + BAR - 2, 10, Times.print(time) + " ns");
            y += BAR;
        }
    }

    private void bar(int x, int y, int length, Binding binding) {
        svg.append(String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                x,
                y,
                length,
                BAR - 1,
                binding.colour));
    }

    private void text(int x, int y, int size, String text) {
        svg.append(
                String.format(Locale.ROOT, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>\n", x, y, size, text));
    }
}

package dev.gatun.benchmarks.features;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One line of the table.
 *
 * @param sizes the small and the large one, or only 1
 */
record Feature(int number, String section, String label, List<Integer> sizes, Code gatun, Optional<Code> javaCpp) {
    /** Statements of Java. */
    record Code(String setUp, String step) {}

    static List<Feature> read(Path table) throws IOException {
        List<Feature> features = new ArrayList<>();
        String section = "";
        for (String line : Files.readAllLines(table)) {
            if (line.startsWith("# ")) {
                section = line.substring(2);
            } else if (!line.isBlank() && !line.startsWith("//")) {
                features.add(parse(features.size(), section, line));
            }
        }
        return features;
    }

    private static Feature parse(int number, String section, String line) {
        List<String> columns =
                Stream.of(line.split(" \\|", -1)).map(String::strip).toList();
        if (columns.size() != 4 && columns.size() != 6) {
            throw new IllegalArgumentException("A line needs four columns or six: " + line);
        }
        String sizes = columns.get(1).isEmpty() ? "1" : columns.get(1);
        return new Feature(
                number,
                section,
                columns.get(0),
                Stream.of(sizes.split(" ", -1)).map(Integer::valueOf).toList(),
                new Code(columns.get(2), columns.get(3)),
                columns.size() == 4
                        ? Optional.empty()
                        : Optional.of(new Code(forJavaCpp(columns, 4), forJavaCpp(columns, 5))));
    }

    private static String forJavaCpp(List<String> columns, int index) {
        return columns.get(index).equals("=") ? columns.get(index - 2) : columns.get(index);
    }
}

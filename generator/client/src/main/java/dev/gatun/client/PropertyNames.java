package dev.gatun.client;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The {@code gatun.*} properties that mean something. A build tool would ignore any other without a word. */
public record PropertyNames(List<String> known) {
    public static final String PREFIX = "gatun.";

    /** By convention a POM keeps the version of its Gatun dependencies under this name. */
    private static final String VERSION = "gatun.version";

    public void check(Collection<String> names) throws BuildFailure {
        List<String> complaints = names.stream()
                .filter(name -> name.startsWith(PREFIX) && !known.contains(name) && !name.equals(VERSION))
                .sorted()
                .map(name -> "Unknown property '" + name + "'. Did you mean '" + nearest(name) + "'?")
                .toList();
        if (!complaints.isEmpty()) {
            throw new BuildFailure(
                    String.join(" ", complaints) + " Gatun's properties are: " + String.join(", ", known) + ".");
        }
    }

    private String nearest(String name) {
        return Stream.concat(known.stream(), Stream.of(VERSION))
                .min(Comparator.comparingInt(
                        candidate -> LevenshteinDistance.getDefaultInstance().apply(name, candidate)))
                .orElseThrow();
    }
}

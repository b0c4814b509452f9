package dev.gatun.maven;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.Parameter;

/** The {@code gatun.*} properties that mean something. Maven would ignore any other without a word. */
record PropertyNames(List<String> known) {
    private static final String PREFIX = "gatun.";

    /** By convention a POM keeps the version of its Gatun dependencies under this name. */
    private static final String VERSION = "gatun.version";

    static PropertyNames of(List<Parameter> parameters) {
        return new PropertyNames(parameters.stream()
                .map(Parameter::getExpression)
                .filter(Objects::nonNull)
                .filter(expression -> expression.startsWith("${" + PREFIX))
                .map(expression -> expression.substring(2, expression.length() - 1))
                .sorted()
                .toList());
    }

    void check(Collection<String> names) throws MojoFailureException {
        List<String> complaints = names.stream()
                .filter(name -> name.startsWith(PREFIX) && !known.contains(name) && !name.equals(VERSION))
                .sorted()
                .map(name -> "Unknown property '" + name + "'. Did you mean '" + nearest(name) + "'?")
                .toList();
        if (!complaints.isEmpty()) {
            throw new MojoFailureException(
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

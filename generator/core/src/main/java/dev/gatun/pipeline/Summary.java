package dev.gatun.pipeline;

import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.emit.StyleReport;
import dev.gatun.map.Binding;
import dev.gatun.model.MergedApi;
import dev.gatun.shim.Unavailable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What was bound and what was not, once the shim is linked. */
public record Summary(Binding binding, List<Unbound> unprinted, Map<String, Unavailable> unavailable) {
    private static final int MISSING_SHOWN = 5;
    private static final String NOTHING_BOUND =
            "\nNothing was bound. Gatun binds the headers that you name, and those that they include from their own folder or below it. If these only include others, name those.";

    /** Writes {@code NAME.unbound.txt}, and beside it {@code NAME.style.txt} for the Java style. */
    public void writeReport(Path file) throws IOException {
        Files.write(file, report().lines());
        if (isStyled()) {
            Files.write(styleReport(file), StyleReport.of(MergedApi.ofOnePlatform(binding.api())));
        }
    }

    private boolean isStyled() {
        return Styles.of(binding.api()).isPresent();
    }

    private Path styleReport(Path beside) {
        return beside.resolveSibling(binding.api().name() + ".style.txt");
    }

    private UnboundReport report() {
        return UnboundReport.of(unbound(), binding.includeDepths(), boundNames());
    }

    private Stream<String> boundNames() {
        return binding.api().entries().stream()
                .map(entry -> entry.declaration().cppName())
                .filter(cppName -> !cppName.isEmpty() && !unavailable.containsKey(cppName))
                .distinct();
    }

    private List<Unbound> unbound() {
        List<Unbound> unbound = new ArrayList<>(binding.unbound());
        unbound.addAll(unprinted);
        unavailable.forEach((cppName, why) -> unbound.add(new Unbound(
                binding.origins().getOrDefault(cppName, new Origin("", 0, "", false)),
                cppName,
                why.reason(),
                why.detail())));
        return unbound;
    }

    /** Returns the closing message, which points to the file of that report. */
    public String text(Path report) {
        List<Unbound> unbound = unbound();
        Map<Unbound.Reason, Long> byReason =
                unbound.stream().collect(Collectors.groupingBy(Unbound::reason, TreeMap::new, Collectors.counting()));
        return boundNames().count() + " declarations bound, " + unbound.size() + " not"
                + (unbound.isEmpty() ? "" : " (see " + report + "):")
                + byReason.entrySet().stream()
                        .map(entry ->
                                "\n  " + entry.getValue() + " " + entry.getKey().label())
                        .collect(Collectors.joining())
                + missing() + coverage()
                + (isStyled() ? "\nWhat the Java style inferred is in " + styleReport(report) + "." : "")
                + (binding.api().entries().isEmpty() ? NOTHING_BOUND : "");
    }

    private String missing() {
        List<String> names = report().missing();
        return names.isEmpty()
                ? ""
                : "\nMissing: " + names.stream().limit(MISSING_SHOWN).collect(Collectors.joining(", "))
                        + (names.size() > MISSING_SHOWN ? " and " + (names.size() - MISSING_SHOWN) + " more." : ".");
    }

    /** It gives no percentage, which would be high for a library whose main class is a template that is missing. */
    private String coverage() {
        int declared = binding.coverage().declared();
        long callable = binding.coverage().callable(unavailable.keySet());
        return callable == declared
                ? ""
                : "\nJava can call " + callable + " of the headers' " + declared
                        + " public functions. One counts only if Java can make its arguments and use its result. Templates, macros and fields are not counted.";
    }
}

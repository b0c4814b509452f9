package dev.gatun.cuda;

import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a build makes of one library that needs CUDA.
 *
 * @param why where it was found, why it is stubbed, or where it was looked for
 */
record Verdict(String library, Kind kind, String why) {
    enum Kind {
        REAL,
        STUBBED,
        MISSING
    }

    /** Says in one line which are real and which stubbed, or fails with all that are missing. */
    static void announce(List<Verdict> verdicts, Reporter reporter) {
        Map<String, String> missing = byReason(verdicts, Kind.MISSING);
        if (!missing.isEmpty()) {
            throw new InputException("a build for CUDA never holds stubs, and this one lacks:"
                    + missing.entrySet().stream()
                            .map(entry -> "\n  " + entry.getValue() + ", " + entry.getKey())
                            .collect(Collectors.joining())
                    + "\nInstall them with their headers, from NVIDIA's CUDA toolkit or conda-forge (libNAME-dev), and"
                    + " set CUDA_HOME to their folder. For stubs, build linux-x86_64 without -Dgatun.cuda=on.");
        }
        if (!verdicts.isEmpty()) {
            reporter.info("CUDA libraries. Real: " + list(verdicts, Kind.REAL) + ". Stubbed: "
                    + list(verdicts, Kind.STUBBED) + ".");
        }
    }

    private static String list(List<Verdict> verdicts, Kind kind) {
        Map<String, String> groups = byReason(verdicts, kind);
        return groups.isEmpty()
                ? "none"
                : groups.entrySet().stream()
                        .map(entry -> entry.getValue() + ", " + entry.getKey())
                        .collect(Collectors.joining("; "));
    }

    private static Map<String, String> byReason(List<Verdict> verdicts, Kind kind) {
        return verdicts.stream()
                .filter(verdict -> verdict.kind == kind)
                .distinct()
                .collect(Collectors.groupingBy(
                        Verdict::why,
                        LinkedHashMap::new,
                        Collectors.mapping(Verdict::library, Collectors.joining(", "))));
    }
}

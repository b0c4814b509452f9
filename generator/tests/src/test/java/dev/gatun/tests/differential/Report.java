package dev.gatun.tests.differential;

import dev.gatun.tests.differential.Result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts results, and lists the bad ones under their overload sets, smallest set first. */
record Report(List<Result> results) {
    /** These keep a failure readable. The files have everything. */
    private static final int MISMATCHED_SETS_SHOWN = 100;

    private static final int UNCOMPILED_SETS_SHOWN = 20;

    long count(Verdict verdict) {
        return results.stream().filter(result -> result.verdict() == verdict).count();
    }

    double percentCompiled() {
        return 100 - 100.0 * count(Verdict.NOT_COMPILED) / results.size();
    }

    String counts() {
        return String.format(
                Locale.ROOT,
                "%d calls: %d the same, %d wrong, %d threw, %d did not compile (%.2f%% compile)",
                results.size(),
                count(Verdict.SAME),
                count(Verdict.WRONG),
                count(Verdict.THREW),
                count(Verdict.NOT_COMPILED),
                percentCompiled());
    }

    String failure(Path folder) {
        return counts() + "\nThe full lists are in " + folder
                + "\n\nWrong:\n" + list(Verdict.WRONG, MISMATCHED_SETS_SHOWN, 3)
                + "\nThrew:\n" + list(Verdict.THREW, MISMATCHED_SETS_SHOWN, 3)
                + "\nSome that did not compile:\n" + list(Verdict.NOT_COMPILED, UNCOMPILED_SETS_SHOWN, 1);
    }

    void writeTo(Path folder) throws IOException {
        for (Verdict verdict : List.of(Verdict.WRONG, Verdict.THREW, Verdict.NOT_COMPILED)) {
            String name = verdict.name().toLowerCase(Locale.ROOT).replace('_', '-');
            Files.writeString(folder.resolve(name + ".txt"), list(verdict, Integer.MAX_VALUE, Integer.MAX_VALUE));
        }
    }

    private String list(Verdict verdict, int sets, int callsOfEach) {
        Map<String, List<Result>> bySet = results.stream()
                .filter(result -> result.verdict() == verdict)
                .collect(Collectors.groupingBy(
                        result -> result.call().set().summary(), LinkedHashMap::new, Collectors.toList()));
        return bySet.entrySet().stream()
                .sorted(Comparator.comparingInt(set -> set.getKey().length()))
                .limit(sets)
                .map(set -> set.getKey() + "  // calls: " + set.getValue().size() + "\n"
                        + set.getValue().stream()
                                .limit(callsOfEach)
                                .map(Result::describe)
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }
}

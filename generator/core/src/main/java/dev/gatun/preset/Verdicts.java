package dev.gatun.preset;

import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the options of one preset that are needless or refused, so that the user hears of all of them at once. */
final class Verdicts {
    private final Set<String> needless = new TreeSet<>();
    private final Set<String> refusals = new LinkedHashSet<>();

    void needless(String option) {
        needless.add(option);
    }

    void refuse(String what, String remedy) {
        refusals.add(what + ": " + remedy);
    }

    void report(String preset, Reporter reporter) {
        if (!refusals.isEmpty()) {
            throw new InputException(
                    "the preset " + preset + " asks for what Gatun does not do:\n  " + String.join("\n  ", refusals));
        }
        if (!needless.isEmpty()) {
            reporter.info("The preset " + preset + " has options that have no effect, because Gatun asks the compiler"
                    + " and the linker: " + String.join(", ", needless) + ".");
        }
    }
}

package dev.gatun.preset;

import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import dev.gatun.request.Reporter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the options of one preset that are needless, lost or refused, so that the user hears of all of them at once. */
final class Verdicts {
    private final Set<String> needless = new TreeSet<>();
    private final Set<String> refusals = new LinkedHashSet<>();
    private final Set<Directive> notCarried = new LinkedHashSet<>();

    void needless(String option) {
        needless.add(option);
    }

    /** Notes an option that changes JavaCPP's classes and cannot change Gatun's. It goes into the unbound report. */
    void notCarried(String what, String remedy) {
        notCarried.add(new Directive(Directive.Kind.NOT_CARRIED_OVER, what, List.of(remedy)));
    }

    List<Directive> notCarried() {
        return List.copyOf(notCarried);
    }

    void refuse(String what, String remedy) {
        refusals.add(what + ": " + remedy);
    }

    void report(String preset, Reporter reporter) {
        if (!refusals.isEmpty()) {
            throw new InputException(
                    "the preset " + preset + " asks for what Gatun does not do:\n  " + String.join("\n  ", refusals));
        }
        if (!notCarried.isEmpty()) {
            reporter.warn("The preset " + preset + " has options that do not carry over, such as "
                    + notCarried.iterator().next().cppName()
                    + ". The unbound report lists each, with what to write in its place.");
        }
        if (!needless.isEmpty()) {
            reporter.info("The preset " + preset + " has options that have no effect, because Gatun asks the compiler"
                    + " and the linker: " + String.join(", ", needless) + ".");
        }
    }
}

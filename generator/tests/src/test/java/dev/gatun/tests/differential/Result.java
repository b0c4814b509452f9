package dev.gatun.tests.differential;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * A call that C++ accepts, and what each language did.
 *
 * @param cpp what each valid spelling logged
 */
record Result(Call call, Map<String, String> cpp, Outcome java) {
    enum Verdict {
        SAME,
        NOT_COMPILED,
        /** It returned, after reaching another function or none, or with other values. */
        WRONG,
        /** It threw, or ended the JVM. */
        THREW
    }

    Verdict verdict() {
        return switch (java.ending()) {
            case REJECTED -> Verdict.NOT_COMPILED;
            case RETURNED ->
                cpp.values().stream().map(this::essence).anyMatch(essence(java.text())::equals)
                        ? Verdict.SAME
                        : Verdict.WRONG;
            case THREW -> refusesWithTheRightName() || refusesNull() ? Verdict.NOT_COMPILED : Verdict.THREW;
            case CRASHED -> Verdict.THREW;
        };
    }

    /** An override that takes an array has a copy of the vector. */
    private String essence(String log) {
        return call.set().kind() == OverloadSet.Kind.OVERRIDDEN ? log.replace("@numbers", "") : log;
    }

    /** Java lets a null through for any object, so it may choose a reference where C++ has only the pointer to choose. */
    private boolean refusesNull() {
        return call.java().matches(".*[( ]null[,)].*") && java.text().startsWith(NullPointerException.class.getName());
    }

    /** Java cannot take an inherited method away, so this is the nearest thing to a compile error. */
    private boolean refusesWithTheRightName() {
        String name = call.set().name();
        return RandomSets.TAKEN_NAMES.contains(name)
                && java.text().startsWith(UnsupportedOperationException.class.getName())
                && java.text().contains("_" + name);
    }

    String describe() {
        return call.cpp().stream()
                        .filter(cpp::containsKey)
                        .map(spelling -> "    C++   " + spelling + "  =>  " + cpp.get(spelling) + "\n")
                        .collect(Collectors.joining())
                + "    Java  " + call.java() + "  =>  " + (java.text().isEmpty() ? "no C++ function" : java.text())
                + "\n";
    }
}

package dev.gatun.diff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The parts of a printed report, in order. */
enum Section {
    BREAKING("Breaking changes"),
    COMPATIBLE("Compatible changes"),
    BEHIND_JAVA("Changes in C++ only");

    /** A harmless change names this many of its Java declarations, and counts the rest. */
    private static final int NAMED = 3;

    final String title;

    Section(String title) {
        this.title = title;
    }

    static Section of(Change change) {
        return change.breaking() ? BREAKING : change.kind() == Change.Kind.REBOUND ? BEHIND_JAVA : COMPATIBLE;
    }

    /** Returns its changes by class. */
    Map<String, List<Change>> in(ApiDiff diff) {
        return diff.changes().stream()
                .filter(change -> of(change) == this)
                .collect(Collectors.groupingBy(Change::owner, LinkedHashMap::new, Collectors.toList()));
    }

    static List<String> named(Change change) {
        return change.breaking() || change.java().size() <= NAMED + 1
                ? change.java()
                : change.java().subList(0, NAMED);
    }

    /** Returns the words for those that are not named, or nothing. */
    static String unnamed(Change change) {
        int more = change.java().size() - named(change).size();
        return more == 0 ? "" : "and " + more + " more";
    }

    /** Returns whether the C++ name says anything that the rest of the entry does not. */
    static boolean showsCpp(Change change) {
        return !change.cpp().isEmpty()
                && !change.cpp().equals(change.detail().before())
                && !change.cpp().equals(change.detail().after())
                && !(change.java().getFirst() + " ").contains(" " + change.cpp() + " ");
    }
}

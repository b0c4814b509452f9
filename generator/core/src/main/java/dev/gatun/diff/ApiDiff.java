package dev.gatun.diff;

import dev.gatun.model.Api;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What changed from one API to another. If there is no change, code generated from either serves for both.
 *
 * @param changes the breaking ones first, and then by class
 */
public record ApiDiff(String library, List<Change> changes) {
    /** Beyond this many classes whose glue alone differs, one entry names the classes and not their members. */
    private static final int MOST_GLUE_ENTRIES = 10;

    public static ApiDiff of(Api older, Api newer) {
        Map<Change, List<String>> alike = new LinkedHashMap<>();
        for (Change change : new Comparison(new Side(older), new Side(newer)).changes()) {
            alike.computeIfAbsent(change.withJava(List.of()), _ -> new ArrayList<>())
                    .addAll(change.java());
        }
        List<Change> glue = alike.keySet().stream()
                .filter(change -> change.detail().equals(Rebindings.GLUE_ONLY))
                .toList();
        if (glue.size() > MOST_GLUE_ENTRIES) {
            for (Change change : glue) {
                alike.remove(change);
            }
            for (Change change : glue) {
                Change all = new Change(
                        newer.globalClass(), change.kind(), change.detail(), List.of(), "", change.platforms());
                alike.computeIfAbsent(all, _ -> new ArrayList<>()).add("class " + change.owner());
            }
        }
        return new ApiDiff(
                newer.name(),
                alike.entrySet().stream()
                        .map(each -> each.getKey().withJava(List.copyOf(each.getValue())))
                        .sorted(Comparator.comparing(Section::of)
                                .thenComparing(Change::owner)
                                .thenComparing(Change::kind))
                        .toList());
    }

    /**
     * Returns what a new reading of one platform does to a file. The other platforms may not have been read again yet,
     * so they are left out, unless the reading is new to the file or breaks only what it shares with them. Those that an earlier
     * Gatun read are bound to differ, and count only if it is new.
     */
    public static ApiDiff ofUpdate(Api file, Api reading) {
        Api earlier = file.only(reading.platforms()::contains);
        if (earlier.platforms().isEmpty()) {
            return of(file, file.updatedWith(reading));
        }
        ApiDiff own = of(earlier, reading);
        if (own.isEmpty() || own.isBreaking() || earlier.platforms().equals(file.platforms())) {
            return own;
        }
        Api peers = file.only(platform -> reading.platforms().contains(platform)
                || file.readingOf(platform).revision() >= reading.latestRevision());
        ApiDiff whole = of(peers, peers.updatedWith(reading));
        return whole.isBreaking() ? whole : own;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public boolean isBreaking() {
        return changes.stream().anyMatch(Change::breaking);
    }

    /** Returns a sentence such as "2 breaking changes, 1 other change." */
    public String summary() {
        long breaking = changes.stream().filter(Change::breaking).count();
        return isEmpty()
                ? "No changes."
                : count(breaking, "breaking") + ", " + count(changes.size() - breaking, "other") + ".";
    }

    private static String count(long number, String kind) {
        return number + " " + kind + (number == 1 ? " change" : " changes");
    }
}

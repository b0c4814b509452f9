package dev.gatun.model;

import dev.gatun.request.Dialect;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A library's Java API, on every platform that it was read for.
 *
 * @param globalClass the qualified name of the class that holds what no class does
 * @param entries sorted; several may share a key, if the C++ behind it differs between platforms
 */
public record Api(String name, String javaPackage, String globalClass, List<Reading> readings, List<Entry> entries) {
    public Api {
        readings = readings.stream()
                .sorted(Comparator.comparing(Reading::platform))
                .toList();
        record Keyed(String key, String platforms, Entry entry) {}
        entries = entries.stream()
                .map(entry ->
                        new Keyed(entry.declaration().key(), entry.platforms().toString(), entry))
                .sorted(Comparator.comparing(Keyed::key).thenComparing(Keyed::platforms))
                .map(Keyed::entry)
                .toList();
    }

    /**
     * The headers as one platform saw them.
     *
     * @param headers a digest of the bound headers
     * @param oneUnit whether only one unit of the shim may include them
     */
    public record Reading(String platform, String headers, Dialect dialect, boolean oneUnit) {}

    public record Entry(Declaration declaration, SortedSet<String> platforms) {}

    public static Api of(
            String name, String javaPackage, String globalClass, Reading reading, Collection<Declaration> all) {
        SortedSet<String> platform = new TreeSet<>(Set.of(reading.platform()));
        return new Api(
                name,
                javaPackage,
                globalClass,
                List.of(reading),
                all.stream().map(d -> new Entry(d, platform)).toList());
    }

    public List<String> platforms() {
        return readings.stream().map(Reading::platform).toList();
    }

    /** Returns how one of its platforms saw the headers. */
    public Reading readingOf(String platform) {
        return readings.stream()
                .filter(reading -> reading.platform().equals(platform))
                .findFirst()
                .orElseThrow();
    }

    /** Returns this with the platforms of {@code newer} replaced by it, and the others as they were. */
    public Api updatedWith(Api newer) {
        List<String> replaced = newer.platforms();
        Map<Declaration, SortedSet<String>> merged = new LinkedHashMap<>();
        for (Entry entry : entries) {
            entry.platforms().stream()
                    .filter(platform -> !replaced.contains(platform))
                    .forEach(platform -> merged.computeIfAbsent(entry.declaration(), d -> new TreeSet<>())
                            .add(platform));
        }
        for (Entry entry : newer.entries) {
            merged.computeIfAbsent(entry.declaration(), d -> new TreeSet<>()).addAll(entry.platforms());
        }
        Stream<Reading> kept = readings.stream().filter(reading -> !replaced.contains(reading.platform()));
        return new Api(
                newer.name,
                newer.javaPackage,
                newer.globalClass,
                Stream.concat(kept, newer.readings.stream()).toList(),
                merged.entrySet().stream()
                        .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                        .toList());
    }
}

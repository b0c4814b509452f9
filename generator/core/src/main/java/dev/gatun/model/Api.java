package dev.gatun.model;

import dev.gatun.request.Dialect;
import dev.gatun.request.Lists;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A library's Java API, on every platform that it was read for.
 *
 * @param globalClass the qualified name of the class that holds what no class does
 * @param entries sorted; several may share a key, if the C++ behind it differs between platforms
 * @param unbound sorted
 */
public record Api(
        String name,
        String javaPackage,
        String globalClass,
        List<Reading> readings,
        List<Entry> entries,
        List<Omitted> unbound,
        Placement placement) {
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
        unbound = unbound.stream()
                .sorted(Comparator.comparing(
                        Omitted::omission,
                        Comparator.comparing(Omission::cppName).thenComparing(Omission::reason)))
                .toList();
    }

    /** Makes one that is all in one package. */
    public Api(
            String name,
            String javaPackage,
            String globalClass,
            List<Reading> readings,
            List<Entry> entries,
            List<Omitted> unbound) {
        this(name, javaPackage, globalClass, readings, entries, unbound, Placement.NONE);
    }

    /** Makes one with no record of what is unbound. */
    public Api(String name, String javaPackage, String globalClass, List<Reading> readings, List<Entry> entries) {
        this(name, javaPackage, globalClass, readings, entries, List.of());
    }

    /**
     * The headers as one platform saw them.
     *
     * @param headers a digest of the bound headers
     * @param revision the {@link #REVISION} of the Gatun that read them
     * @param oneUnit whether only one unit of the shim may include them
     * @param clashes their names that the standard headers also have, which Gatun's own include. A macro's starts with #
     */
    public record Reading(
            String platform, String headers, int revision, Dialect dialect, boolean oneUnit, List<String> clashes) {
        /**
         * Raise this in a release that makes another API of the same headers. No mapping depends on it. It tells a build
         * that Gatun changed and not the headers, and which platforms of a file are yet to be updated.
         */
        public static final int REVISION = 4;

        public Reading(String platform, String headers, int revision, Dialect dialect, boolean oneUnit) {
            this(platform, headers, revision, dialect, oneUnit, List.of());
        }
    }

    /** A line of the file, which holds on some of the platforms. */
    public sealed interface OnPlatforms {
        SortedSet<String> platforms();
    }

    public record Entry(Declaration declaration, SortedSet<String> platforms) implements OnPlatforms {}

    public record Omitted(Omission omission, SortedSet<String> platforms) implements OnPlatforms {}

    public static Api of(
            String name, String javaPackage, String globalClass, Reading reading, Collection<Declaration> all) {
        SortedSet<String> platform = new TreeSet<>(Set.of(reading.platform()));
        return new Api(
                name,
                javaPackage,
                globalClass,
                List.of(reading),
                all.stream().map(d -> new Entry(d, platform)).toList(),
                List.of());
    }

    /** Returns this with what all its platforms leave unbound. */
    public Api omitting(Collection<Omission> omissions) {
        SortedSet<String> all = new TreeSet<>(platforms());
        List<Omitted> omitted =
                omissions.stream().distinct().map(o -> new Omitted(o, all)).toList();
        return new Api(name, javaPackage, globalClass, readings, entries, omitted, placement);
    }

    /** Returns this with other declarations, which all its platforms have. */
    public Api declaring(Collection<Declaration> all) {
        SortedSet<String> everywhere = new TreeSet<>(platforms());
        return new Api(
                name,
                javaPackage,
                globalClass,
                readings,
                all.stream().map(each -> new Entry(each, everywhere)).toList(),
                unbound,
                placement);
    }

    public Api placed(Placement where) {
        return new Api(name, javaPackage, globalClass, readings, entries, unbound, where);
    }

    public Api withReadings(List<Reading> others) {
        return new Api(name, javaPackage, globalClass, others, entries, unbound, placement);
    }

    /** Returns the home of all that no part has. */
    public Placement.Home mainHome() {
        return new Placement.Home(javaPackage, globalClass);
    }

    /** Returns the main home, and then those of the parts. */
    public List<Placement.Home> homes() {
        return Lists.union(List.of(mainHome()), placement.parts());
    }

    public Placement.Home homeOf(Placement.Item item) {
        return placement.of(item).orElseGet(this::mainHome);
    }

    /** Returns the package of one of its types, given as {@code Outer.Inner}. */
    public String packageOf(String type) {
        return placement.homes().isEmpty()
                ? javaPackage
                : homeOf(Placement.Item.type(type)).javaPackage();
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

    /** Returns the revision of the newest Gatun that has read any platform. */
    public int latestRevision() {
        return readings.stream().mapToInt(Reading::revision).max().orElse(Reading.REVISION);
    }

    /** Returns the part of this that the chosen platforms have. */
    public Api only(Predicate<String> platform) {
        return new Api(
                name,
                javaPackage,
                globalClass,
                readings.stream().filter(r -> platform.test(r.platform())).toList(),
                regroup(entries.stream(), platform, Entry::declaration, Entry::new),
                regroup(unbound.stream(), platform, Omitted::omission, Omitted::new),
                placement);
    }

    /** Returns this with the platforms of {@code newer} replaced by it, and the others as they were. */
    public Api updatedWith(Api newer) {
        Api kept = only(Predicate.not(newer.platforms()::contains));
        Set<Placement.Item> onlyKept = kept.items();
        onlyKept.removeAll(newer.items());
        return new Api(
                newer.name,
                newer.javaPackage,
                newer.globalClass,
                both(kept.readings, newer.readings).toList(),
                regroup(both(kept.entries, newer.entries), _ -> true, Entry::declaration, Entry::new),
                regroup(both(kept.unbound, newer.unbound), _ -> true, Omitted::omission, Omitted::new),
                placement.updatedWith(newer.placement, onlyKept));
    }

    private Set<Placement.Item> items() {
        return entries.stream()
                .map(entry -> Placement.Item.of(entry.declaration()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static <T> Stream<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream());
    }

    /** Returns one line for each distinct content, with those of its platforms that are wanted, if there are any. */
    private static <L extends OnPlatforms, C> List<L> regroup(
            Stream<L> lines,
            Predicate<String> wanted,
            Function<L, C> content,
            BiFunction<C, SortedSet<String>, L> line) {
        Map<C, SortedSet<String>> merged = new LinkedHashMap<>();
        lines.forEach(each -> {
            List<String> platforms = each.platforms().stream().filter(wanted).toList();
            if (!platforms.isEmpty()) {
                merged.computeIfAbsent(content.apply(each), _ -> new TreeSet<>())
                        .addAll(platforms);
            }
        });
        return merged.entrySet().stream()
                .map(each -> line.apply(each.getKey(), each.getValue()))
                .toList();
    }
}

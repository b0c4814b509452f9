package dev.gatun.diff;

import dev.gatun.diff.Change.Detail;
import dev.gatun.diff.Change.Kind;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds the changes of each Java declaration. The members of a type that comes or goes are not listed again. */
final class Comparison {
    private final Side older;
    private final Side newer;
    private final Differences differences;
    private final Losses losses;
    private final Rebindings rebindings;
    private final List<String> common;
    private final List<Change> changes = new ArrayList<>();

    Comparison(Side older, Side newer) {
        this.older = older;
        this.newer = newer;
        differences = new Differences(older, newer);
        losses = new Losses(older, newer);
        rebindings = new Rebindings(older, newer);
        common = older.api().platforms().stream()
                .filter(newer.api().platforms()::contains)
                .toList();
    }

    List<Change> changes() {
        compareLibraries(older.api(), newer.api());
        for (MergedApi.Row was : older.rows()) {
            Optional<MergedApi.Row> same = newer.row(was.declaration().key());
            Optional<MergedApi.Row> now = same.or(() -> newer.inherited(was.declaration()));
            findLoss(was, now);
            same.ifPresent(_ -> findMove(was));
            now.ifPresent(row -> compare(was, row, same.isEmpty()));
        }
        newer.rows().forEach(this::findGain);
        return changes;
    }

    private void compareLibraries(Api was, Api now) {
        compareName("package", was.javaPackage(), now.javaPackage());
        compareName("global class", was.globalClass(), now.globalClass());
        compareName("library", was.name(), now.name());
        was.platforms().stream()
                .filter(platform -> !common.contains(platform))
                .forEach(platform -> ofLibrary(Kind.REMOVED, Detail.breaks(""), "platform " + platform));
        now.platforms().stream()
                .filter(platform -> !common.contains(platform))
                .forEach(platform -> ofLibrary(Kind.ADDED, Detail.NONE, "platform " + platform));
    }

    private void compareName(String what, String was, String now) {
        if (!was.equals(now)) {
            ofLibrary(Kind.CHANGED, Detail.breaks("name").from(was, now), what + " " + was);
        }
    }

    private void ofLibrary(Kind kind, Detail detail, String subject) {
        changes.add(new Change(newer.api().globalClass(), kind, detail, List.of(subject), "", List.of()));
    }

    private void findLoss(MergedApi.Row was, Optional<MergedApi.Row> now) {
        List<String> lost = missing(was, now);
        if (lost.isEmpty() || isBehind(was) || goesWithItsType(was, lost, older, newer)) {
            return;
        }
        grouped(lost, platform -> List.of(losses.explain(on(was, platform), platform)))
                .forEach((cause, platforms) -> add(cause.kind(), cause.detail(), was, older, platforms));
    }

    /** A new name for the main package or global class is reported once, for the library. */
    private void findMove(MergedApi.Row row) {
        Placement.Item item = Placement.Item.of(row.declaration());
        if (!row.declaration().owner().isEmpty()
                || older.api()
                        .placement()
                        .of(item)
                        .equals(newer.api().placement().of(item))) {
            return;
        }
        Function<Placement.Home, String> name =
                item.isType() ? Placement.Home::javaPackage : Placement.Home::globalClass;
        String was = name.apply(older.api().homeOf(item));
        String now = name.apply(newer.api().homeOf(item));
        if (!was.equals(now)) {
            add(
                    Kind.CHANGED,
                    Detail.breaks("moved").from(was, now),
                    row,
                    older,
                    row.variants().keySet());
        }
    }

    private void findGain(MergedApi.Row now) {
        List<String> gained = missing(now, older.row(now.declaration().key()));
        if (gained.isEmpty() || isBehind(now) || goesWithItsType(now, gained, newer, older)) {
            return;
        }
        boolean hadSubclasses = older.classNamed(now.declaration().owner())
                .filter(type -> type.is(ClassType.Trait.OVERRIDABLE))
                .isPresent();
        boolean isAbstract = gained.stream()
                .anyMatch(platform -> common.contains(platform)
                        && on(now, platform) instanceof Method method
                        && Differences.isAbstract(method));
        Detail detail = hadSubclasses && isAbstract
                ? Detail.breaks("it is abstract, so Java subclasses must implement it")
                : Detail.NONE;
        add(Kind.ADDED, detail, now, newer, gained);
    }

    /** Returns the platforms that have a row and lack its counterpart. One that a whole file lacks is reported once. */
    private List<String> missing(MergedApi.Row row, Optional<MergedApi.Row> counterpart) {
        return row.variants().keySet().stream()
                .filter(platform -> counterpart.stream()
                        .allMatch(other ->
                                common.contains(platform) && !other.variants().containsKey(platform)))
                .toList();
    }

    private boolean goesWithItsType(MergedApi.Row row, List<String> platforms, Side side, Side other) {
        String holder = row.declaration().owner();
        return side.row(holder)
                .filter(type -> missing(type, other.row(holder)).containsAll(platforms))
                .isPresent();
    }

    private void compare(MergedApi.Row was, MergedApi.Row now, boolean inherited) {
        if (was.variants().equals(now.variants())) {
            return;
        }
        if (isBehind(was)) {
            rebindings
                    .between(was.declaration(), now.declaration())
                    .ifPresent(_ -> changes.add(change(Kind.REBOUND, Rebindings.GLUE_ONLY, was, older, common, "")));
            return;
        }
        int found = changes.size();
        Set<String> everywhere = was.variants().keySet();
        List<String> shared =
                everywhere.stream().filter(now.variants()::containsKey).toList();
        differences.inJava(was, now).forEach(detail -> add(Kind.CHANGED, detail, was, older, everywhere));
        grouped(shared, platform -> Differences.onPlatform(on(was, platform), on(now, platform)))
                .forEach((detail, platforms) -> add(Kind.CHANGED, detail, was, older, platforms));
        grouped(
                        shared,
                        platform -> losses.fallback(on(was, platform), on(now, platform), platform).stream()
                                .toList())
                .forEach((detail, platforms) -> add(Kind.REMOVED, detail, was, older, platforms));
        if (now.declaration().deprecated() && !was.declaration().deprecated()) {
            add(Kind.DEPRECATED, Detail.NONE, was, older, everywhere);
        } else if (was.declaration().deprecated() && !now.declaration().deprecated()) {
            add(Kind.CHANGED, Detail.harmless("it is no longer deprecated"), was, older, everywhere);
        }
        if (changes.size() > found) {
            return;
        }
        Detail moved =
                Detail.harmless("now inherited from").from("", now.declaration().owner());
        grouped(
                        shared,
                        platform -> inherited
                                ? List.of(moved)
                                : rebindings.between(on(was, platform), on(now, platform)).stream()
                                        .toList())
                .forEach((detail, platforms) -> changes.add(change(Kind.REBOUND, detail, was, older, platforms, "")));
    }

    /** What programs can notice of such a method is reported for those that delegate to it. */
    private static boolean isBehind(MergedApi.Row row) {
        return row.declaration() instanceof Method method && method.is(Method.Flag.BEHIND);
    }

    /** Returns the platforms on which each finding holds. */
    private static <T> Map<T, List<String>> grouped(List<String> platforms, Function<String, List<T>> findings) {
        Map<T, List<String>> grouped = new LinkedHashMap<>();
        for (String platform : platforms) {
            findings.apply(platform)
                    .forEach(finding -> grouped.computeIfAbsent(finding, _ -> new ArrayList<>())
                            .add(platform));
        }
        return grouped;
    }

    private void add(Kind kind, Detail detail, MergedApi.Row row, Side side, Collection<String> platforms) {
        changes.add(change(
                kind,
                detail,
                row,
                side,
                platforms,
                on(row, platforms.iterator().next()).cppName()));
    }

    private Change change(
            Kind kind, Detail detail, MergedApi.Row row, Side side, Collection<String> platforms, String cpp) {
        return new Change(
                side.heading(row.declaration()),
                kind,
                detail,
                List.of(JavaText.of(row, side)),
                cpp,
                platforms.containsAll(common.isEmpty() ? side.api().platforms() : common)
                        ? List.of()
                        : List.copyOf(platforms));
    }

    private static Declaration on(MergedApi.Row row, String platform) {
        return Objects.requireNonNull(row.variants().get(platform));
    }
}

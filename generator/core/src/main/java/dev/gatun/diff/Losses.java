package dev.gatun.diff;

import dev.gatun.diff.Change.Detail;
import dev.gatun.diff.Change.Kind;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Omission;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Says why a platform has lost a Java declaration. */
final class Losses {
    record Cause(Kind kind, Detail detail) {}

    /** A C++ name on one platform, within a Java type where that matters. */
    private record Place(String platform, String holder, String cppName) {}

    private final Side older;
    private final Side newer;
    private final Map<Place, Omission> unbound = new HashMap<>();
    private final Map<Place, Omission> newlyUnboundByStem = new HashMap<>();
    private final Map<Place, Set<String>> wasByStem;
    private final Map<Place, Set<String>> nowByStem;

    Losses(Side older, Side newer) {
        this.older = older;
        this.newer = newer;
        wasByStem = boundByStem(older.api());
        nowByStem = boundByStem(newer.api());
        Set<Place> before = new HashSet<>();
        for (Api.Omitted omitted : older.api().unbound()) {
            omitted.platforms()
                    .forEach(platform -> before.add(
                            new Place(platform, "", omitted.omission().cppName())));
        }
        for (Api.Omitted omitted : newer.api().unbound()) {
            Omission omission = omitted.omission();
            for (String platform : omitted.platforms()) {
                Place place = new Place(platform, "", omission.cppName());
                unbound.putIfAbsent(place, omission);
                if (!before.contains(place)) {
                    newlyUnboundByStem.putIfAbsent(new Place(platform, "", stem(omission.cppName())), omission);
                }
            }
        }
    }

    private static Map<Place, Set<String>> boundByStem(Api api) {
        Map<Place, Set<String>> bound = new HashMap<>();
        for (Api.Entry entry : api.entries()) {
            entry.platforms()
                    .forEach(platform -> bound.computeIfAbsent(
                                    family(entry.declaration(), platform), _ -> new TreeSet<>())
                            .add(entry.declaration().cppName()));
        }
        return bound;
    }

    Cause explain(Declaration lost, String platform) {
        if (lost instanceof Addition) {
            return new Cause(Kind.REMOVED, Detail.breaks(""));
        }
        String cppName = lost.cppName();
        Set<String> was = wasByStem.getOrDefault(family(lost, platform), Set.of());
        Set<String> now = nowByStem.getOrDefault(family(lost, platform), Set.of());
        Optional<Omission> omission = omission(cppName, platform);
        Optional<MergedApi.Row> wider = lost instanceof Method method && omission.isEmpty()
                ? newer.widened(method)
                        .filter(row -> row.variants().containsKey(platform)
                                && older.row(row.declaration().key()).isEmpty())
                : Optional.empty();
        if (wider.isPresent()) {
            Detail detail = Detail.breaks("it now takes a base class, so programs must be compiled again");
            return new Cause(Kind.CHANGED, detail.from("", JavaText.of(wider.get(), newer)));
        }
        if (omission.isEmpty() && now.contains(cppName)) {
            return new Cause(Kind.REMOVED, Detail.breaks("the C++ is still bound, but not in this form"));
        }
        return omission.or(() -> older.row(lost.owner())
                        .flatMap(type ->
                                omission("the members of " + type.declaration().cppName(), platform)))
                .or(() -> Optional.ofNullable(newlyUnboundByStem.get(new Place(platform, "", stem(cppName)))))
                .map(why -> new Cause(
                        Kind.UNBOUND,
                        Detail.breaks(why.reason()).from("", why.cppName().equals(cppName) ? "" : why.cppName())))
                .orElseGet(() -> cppName.contains("(")
                        ? replacement(cppName, was, now)
                        : new Cause(Kind.REMOVED, Detail.breaks("")));
    }

    /** An overload may be lost although its Java signature is not, because another one takes such arguments too. */
    Optional<Detail> fallback(Declaration was, Declaration now, String platform) {
        boolean lost = was instanceof Method
                && !was.cppName().equals(now.cppName())
                && was.owner().equals(now.owner())
                && !isBound(was, platform, nowByStem)
                && isBound(now, platform, wasByStem);
        return lost
                ? Optional.of(Detail.breaks("calls from Java now go to another overload")
                        .from("", now.cppName()))
                : Optional.empty();
    }

    private static boolean isBound(Declaration declaration, String platform, Map<Place, Set<String>> byStem) {
        return byStem.getOrDefault(family(declaration, platform), Set.of()).contains(declaration.cppName());
    }

    private Optional<Omission> omission(String cppName, String platform) {
        return Optional.ofNullable(unbound.get(new Place(platform, "", cppName)));
    }

    /** If one overload went and one came, the function has changed its parameters. */
    private static Cause replacement(String cppName, Set<String> was, Set<String> now) {
        List<String> came = was.size() == now.size() ? firstTwoOf(now, was) : List.of();
        return came.size() == 1
                ? new Cause(Kind.CHANGED, Detail.breaks("parameters").from(cppName, came.getFirst()))
                : new Cause(Kind.REMOVED, Detail.breaks(""));
    }

    private static List<String> firstTwoOf(Set<String> names, Set<String> except) {
        return names.stream().filter(name -> !except.contains(name)).limit(2).toList();
    }

    private static Place family(Declaration declaration, String platform) {
        return new Place(platform, declaration.owner(), stem(declaration.cppName()));
    }

    /** Returns a name without its parameters and its own template arguments, which an unbound template lacks. */
    private static String stem(String cppName) {
        int operator = cppName.indexOf("::operator");
        int depth = 0;
        int arguments = -1;
        for (int i = 0; i < cppName.length(); i++) {
            char c = cppName.charAt(i);
            if (depth == 0 && (i == operator || (i == 0 && cppName.startsWith("operator")))) {
                int open = cppName.indexOf('(', cppName.indexOf("operator", i) + "operator(".length());
                return open < 0 ? cppName : cppName.substring(0, open);
            }
            if (depth == 0 && c == '(') {
                return cppName.substring(0, arguments < 0 ? i : arguments);
            }
            if (depth == 0) {
                arguments = c == '<' ? i : -1;
            }
            depth += c == '<' ? 1 : c == '>' ? -1 : 0;
        }
        return arguments < 0 ? cppName : cppName.substring(0, arguments);
    }
}

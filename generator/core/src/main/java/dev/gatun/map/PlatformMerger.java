package dev.gatun.map;

import static dev.gatun.model.Expression.argument;
import static dev.gatun.model.Expression.self;

import dev.gatun.crossing.Scalar;
import dev.gatun.model.Access;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Protocol;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Makes one Java API of what several platforms declare. Where they disagree on a declaration in a way that one Java
 * method cannot serve, one of them wins, and on the others the method throws.
 */
public final class PlatformMerger {
    private PlatformMerger() {}

    public static MergedApi merge(Api api) {
        Map<String, NavigableMap<String, Declaration>> variants = new LinkedHashMap<>();
        for (Api.Entry entry : api.entries()) {
            NavigableMap<String, Declaration> byPlatform =
                    variants.computeIfAbsent(entry.declaration().key(), _ -> new TreeMap<>());
            entry.platforms().forEach(platform -> byPlatform.put(platform, entry.declaration()));
        }
        // While a file is being updated by a newer Gatun, the platforms that are done must work.
        Comparator<Map.Entry<String, Declaration>> preferred = Comparator.<Map.Entry<String, Declaration>>comparingInt(
                        variant -> api.readingOf(variant.getKey()).revision())
                .thenComparingInt(variant -> width(variant.getValue()));
        return new MergedApi(
                api,
                variants.values().stream().map(each -> row(each, preferred)).toList());
    }

    /** Returns the C++ names of what a platform declares, and the merged API cannot call there. */
    public static List<String> conflicts(MergedApi merged, String platform) {
        return merged.api().entries().stream()
                .filter(entry -> entry.platforms().contains(platform))
                .map(Api.Entry::declaration)
                .filter(declaration -> !(declaration instanceof Addition))
                .filter(declaration -> merged.row(declaration.key())
                        .flatMap(row -> row.on(platform))
                        .isEmpty())
                .map(Declaration::cppName)
                .distinct()
                .toList();
    }

    private static MergedApi.Row row(
            NavigableMap<String, Declaration> variants, Comparator<Map.Entry<String, Declaration>> preferred) {
        MergedApi.Row asDeclared = agreeing(variants, preferred);
        if (asDeclared.variants().size() == variants.size()) {
            return asDeclared;
        }
        // A field whose width differs cannot be read in place, but a thunk reads it on every platform.
        NavigableMap<String, Declaration> called = new TreeMap<>(variants);
        called.replaceAll((_, variant) -> throughThunk(variant));
        MergedApi.Row asCalls = agreeing(called, preferred);
        return asCalls.variants().size() > asDeclared.variants().size() ? asCalls : asDeclared;
    }

    private static Declaration throughThunk(Declaration declaration) {
        if (!(declaration instanceof Method method && method.access() instanceof Access.Field field)) {
            return declaration;
        }
        Expression place = self().member(field.path());
        return method.reaching(new Access.Evaluate(method.parameters().isEmpty() ? place : place.assign(argument(0))));
    }

    private static MergedApi.Row agreeing(
            NavigableMap<String, Declaration> variants, Comparator<Map.Entry<String, Declaration>> preferred) {
        Declaration widest =
                variants.entrySet().stream().max(preferred).orElseThrow().getValue();
        NavigableMap<String, Declaration> callable = new TreeMap<>(variants);
        callable.values()
                .removeIf(each -> !each.equals(widest) && !Protocol.of(each).equals(Protocol.of(widest)));
        return new MergedApi.Row(widest, callable);
    }

    /** A typedef may be a wider integer on one platform, and Java then takes that one for all. */
    private static int width(Declaration declaration) {
        return switch (declaration) {
            case Method method
            when method.result() instanceof Scalar scalar -> scalar.primitive().bits();
            case Constant constant
            when constant.primitive() != null -> constant.primitive().bits();
            // One platform may declare in C++ what Gatun adds on another.
            case Addition _ -> -1;
            default -> 0;
        };
    }
}

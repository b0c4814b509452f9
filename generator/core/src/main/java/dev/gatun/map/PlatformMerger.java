package dev.gatun.map;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Protocol;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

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
                .thenComparingInt(variant -> width(variant.getValue()))
                .thenComparing(variant -> variant.getValue() instanceof Method method && method.hasLastingArguments());
        List<MergedApi.Row> rows =
                variants.values().stream().map(each -> row(each, preferred)).toList();
        return new MergedApi(api, api.readings().size() == 1 ? rows : withCopiedFields(rows));
    }

    /** A setter ends what its getter has lent. If Java has that getter return a {@code String}, it lends nothing. */
    private static List<MergedApi.Row> withCopiedFields(List<MergedApi.Row> rows) {
        Set<String> copied = rows.stream()
                .map(MergedApi.Row::declaration)
                .filter(each -> each instanceof Method getter
                        && getter.parameters().isEmpty()
                        && getter.returnType().equals(ClassName.STRING))
                .map(Declaration::cppName)
                .collect(Collectors.toSet());
        return rows.stream()
                .map(row -> row.declaration() instanceof Method setter && copied.contains(setter.cppName())
                        ? new MergedApi.Row(setter.without(Method.Flag.RESIZES_FIELD), row.variants())
                        : row)
                .toList();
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
        String chosen =
                variants.entrySet().stream().max(preferred).orElseThrow().getKey();
        MergedApi.Row asDeclared = agreeing(variants, chosen, each -> each, each -> each);
        if (asDeclared.variants().size() == variants.size()
                || !variants.values().stream().allMatch(Method.class::isInstance)) {
            return asDeclared;
        }
        CommonMethod common = new CommonMethod(
                variants.values().stream().map(Method.class::cast).toList());
        MergedApi.Row adapted =
                agreeing(variants, chosen, each -> common.inJava((Method) each), each -> common.inThunk((Method) each));
        return adapted.variants().size() > asDeclared.variants().size() ? adapted : asDeclared;
    }

    private static MergedApi.Row agreeing(
            NavigableMap<String, Declaration> variants,
            String chosen,
            UnaryOperator<Declaration> inJava,
            UnaryOperator<Declaration> inThunk) {
        Declaration own = Objects.requireNonNull(variants.get(chosen));
        Declaration printed = inJava.apply(own);
        NavigableMap<String, Declaration> callable = new TreeMap<>(variants);
        callable.values()
                .removeIf(each ->
                        !each.equals(own) && !Protocol.of(inJava.apply(each)).equals(Protocol.of(printed)));
        callable.replaceAll((_, each) -> inThunk.apply(each));
        return new MergedApi.Row(printed, callable);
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

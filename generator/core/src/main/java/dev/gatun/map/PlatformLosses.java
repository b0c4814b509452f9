package dev.gatun.map;

import dev.gatun.model.Addition;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What Java declares and one platform cannot call, by its Java names.
 *
 * @param otherTypes what the platform has too, or has an overload of, with types that this declaration cannot serve
 * @param undeclared what it has nothing like. A type stands for its members
 */
public record PlatformLosses(List<String> otherTypes, List<String> undeclared) {
    public static PlatformLosses on(String platform, MergedApi merged) {
        Set<String> declared = merged.api().entries().stream()
                .filter(entry -> entry.platforms().contains(platform))
                .map(entry -> withoutParameters(entry.declaration()))
                .collect(Collectors.toSet());
        Map<Boolean, List<String>> lost = merged.rows().stream()
                .filter(row -> row.on(platform).isEmpty())
                .map(MergedApi.Row::declaration)
                // These are all in Java, and work anywhere.
                .filter(each -> !(each instanceof Addition || each instanceof Constant))
                .filter(each -> merged.row(each.owner()).stream()
                        .allMatch(owner -> owner.on(platform).isPresent()))
                .collect(Collectors.partitioningBy(
                        each -> declared.contains(withoutParameters(each)),
                        Collectors.mapping(PlatformLosses::javaName, Collectors.toList())));
        return new PlatformLosses(lost.getOrDefault(true, List.of()), lost.getOrDefault(false, List.of()));
    }

    private static String withoutParameters(Declaration declaration) {
        return declaration instanceof Method method ? method.owner() + "#" + method.name() : declaration.key();
    }

    private static String javaName(Declaration declaration) {
        return declaration
                .key()
                .replaceAll("\\b([a-z]\\w*\\.)+(?=[A-Z])|^#", "")
                .replace('#', '.');
    }
}

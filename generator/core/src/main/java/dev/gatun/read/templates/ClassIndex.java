package dev.gatun.read.templates;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Named;
import dev.gatun.read.context.ReadContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the library's classes that a template's bare parameter may stand for. */
final class ClassIndex {
    private static final int SHORTEST_NOUN = 3;

    private final ReadContext context;
    private final Map<String, Set<Named>> memberTypes = new HashMap<>();
    private final Map<Named, Set<String>> typesInside = new HashMap<>();
    private final Map<Named, Set<String>> members = new HashMap<>();

    ClassIndex(ReadContext context) {
        this.context = context;
    }

    /** Returns whether a class is no instance, or one that code outside a template names. So is the global scope. */
    boolean isDemanded(@Nullable Named type) {
        return type == null
                || !type.isInstantiated()
                || context.worklist().budget().isDemanded(type);
    }

    void addMemberType(Named owner, String name) {
        typesInside.computeIfAbsent(owner, _ -> new HashSet<>()).add(name);
        if (isDemanded(owner)) {
            memberTypes.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(owner);
        }
    }

    List<Named> declaring(String memberType) {
        return List.copyOf(memberTypes.getOrDefault(memberType, Set.of()));
    }

    /** Returns the classes that declare or inherit a member under each of the names. */
    List<Named> having(Set<String> names) {
        return context.builder().classes().values().stream()
                .filter(read -> read.is(CppClass.Trait.IN_SCOPE))
                .map(CppClass::type)
                .filter(type ->
                        isDemanded(type) && (names.isEmpty() || membersOf(type).containsAll(names)))
                .toList();
    }

    /** Keeps the classes with a noun in their names. Their subclasses stay too, or Java would pass those as the base. */
    List<Named> namedLike(String noun, List<Named> types) {
        String wanted = plain(noun);
        return wanted.length() < SHORTEST_NOUN
                ? List.of()
                : types.stream()
                        .filter(type -> lineage(type)
                                .anyMatch(each -> plain(each.name().simple()).contains(wanted)))
                        .toList();
    }

    /** Leaves out each class that another of them extends. */
    List<Named> withoutBases(List<Named> types) {
        Set<Named> bases = types.stream().flatMap(type -> lineage(type).skip(1)).collect(Collectors.toSet());
        return types.stream().filter(type -> !bases.contains(type)).toList();
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    private Set<String> membersOf(Named type) {
        return members.computeIfAbsent(type, _ -> {
            Set<String> names = new HashSet<>();
            lineage(type).forEach(each -> {
                names.addAll(typesInside.getOrDefault(each, Set.of()));
                context.builder().memberNamesOf(each).forEach(names::add);
            });
            return names;
        });
    }

    private Stream<Named> lineage(Named type) {
        return Stream.concat(
                Stream.of(type),
                Stream.ofNullable(context.builder().classes().get(type))
                        .flatMap(read -> read.bases().stream())
                        .flatMap(base -> lineage(base.type())));
    }
}

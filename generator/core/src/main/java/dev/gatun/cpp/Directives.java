package dev.gatun.cpp;

import dev.gatun.request.Directive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Looks up what the user said of a name, and remembers what was never looked up. */
public final class Directives {
    private static final Pattern NEEDLESS_QUALIFIER = Pattern.compile("^::|std::(?=\\w+_t\\b)");

    private static final Pattern NARROW_INTEGER = Pattern.compile("(?<=[<(, ])(?:std::)?(u?)int(8|16|32)_t\\b");

    private final List<Directive> all;
    private final Map<String, List<Directive>> byName;
    private final Set<Directive.Kind> kinds;
    private final Map<List<String>, Optional<String>> internal = new HashMap<>();
    private final Set<Directive> used = new HashSet<>();
    private final Map<Directive, Set<String>> parametersSeen = new LinkedHashMap<>();
    private final Selection selection;
    private final Map<String, Pattern> globs = new HashMap<>();

    public Directives(List<Directive> all) {
        selection = new Selection(all, used::add);
        this.all = all;
        kinds = all.stream().map(Directive::kind).collect(Collectors.toSet());
        byName = all.stream().collect(Collectors.groupingBy(directive -> normal(directive.cppName())));
    }

    public Selection selection() {
        return selection;
    }

    /** Returns every directive of a kind, for a caller that applies them all or fails. */
    public List<Directive> all(Directive.Kind kind) {
        List<Directive> found = all.stream().filter(d -> d.kind() == kind).toList();
        used.addAll(found);
        return found;
    }

    public List<Directive> about(Directive.Kind kind, Name name) {
        return kinds.contains(kind) ? find(kind, name, name.display()) : List.of();
    }

    public List<Directive> about(Directive.Kind kind, Named type) {
        return kinds.contains(kind) ? find(kind, type.name(), type.display()) : List.of();
    }

    public List<Directive> about(Directive.Kind kind, Function function) {
        if (!kinds.contains(kind)) {
            return List.of();
        }
        String name = function.name().display();
        String display = function.display();
        return find(
                kind,
                function.name(),
                display,
                // Reports name a conversion by its qualified type, whatever the header writes.
                function.kind() == Function.Kind.CONVERSION ? display.substring(0, display.lastIndexOf('(')) : name,
                name,
                function.undeduced().isEmpty() ? name : name + "<" + CppType.display(function.undeduced()) + ">");
    }

    public boolean say(Directive.Kind kind, Name name) {
        return !about(kind, name).isEmpty();
    }

    public boolean say(Directive.Kind kind, Named type) {
        return !about(kind, type).isEmpty();
    }

    public boolean say(Directive.Kind kind, Function function) {
        return !about(kind, function).isEmpty();
    }

    /** Returns those of a kind whose patterns match a name, from the one that spells out most of it. */
    public List<Directive> matching(Directive.Kind kind, String name) {
        if (!kinds.contains(kind)) {
            return List.of();
        }
        List<Directive> found = all.stream()
                .filter(each -> each.kind() == kind
                        && globs.computeIfAbsent(each.cppName(), Selection::glob)
                                .matcher(name)
                                .matches())
                .sorted(Comparator.comparing((Directive each) -> each.cppName().contains("*"))
                        .thenComparingInt(each -> -each.cppName().length()))
                .toList();
        used.addAll(found);
        return found;
    }

    public boolean isJavaStyle() {
        return say(Directive.Kind.STYLE, Name.global("java"));
    }

    /** Returns whether only the constants of this file are wanted. */
    public boolean wantOnlyConstantsOf(String file) {
        if (!kinds.contains(Directive.Kind.CONSTANTS_OF)) {
            return false;
        }
        Path path = Path.of(file).normalize();
        List<Directive> found = all.stream()
                .filter(each -> each.kind() == Directive.Kind.CONSTANTS_OF && path.endsWith(each.cppName()))
                .toList();
        used.addAll(found);
        return !found.isEmpty();
    }

    /** Returns the namespaces that a name takes as prefixes in a clash, of which the one with fewest wins. */
    public List<String> prefixesOf(Name name) {
        return kinds.contains(Directive.Kind.PREFERRED_NAMESPACE)
                        && !named(Directive.Kind.PREFERRED_NAMESPACE, List.of(String.join("::", name.namespaces())))
                                .isEmpty()
                ? List.of()
                : name.namespaces();
    }

    /** Returns the outermost namespace around a name that is internal. */
    public Optional<String> internalNamespaceOf(Name name) {
        return internal.computeIfAbsent(name.namespaces(), namespaces -> {
            for (int depth = 1; depth <= namespaces.size(); depth++) {
                String qualified = String.join("::", namespaces.subList(0, depth));
                if (!named(Directive.Kind.INTERNAL, List.of(qualified, namespaces.get(depth - 1)))
                        .isEmpty()) {
                    return Optional.of(qualified);
                }
            }
            return Optional.empty();
        });
    }

    /** Returns the function's parameters that directives of a kind name; one that names none means all. */
    public List<String> parametersNamed(Directive.Kind kind, Function function) {
        List<String> declared =
                function.parameters().stream().map(Function.Parameter::name).toList();
        List<String> named = new ArrayList<>();
        for (Directive directive : about(kind, function)) {
            parametersSeen.computeIfAbsent(directive, _ -> new HashSet<>()).addAll(declared);
            declared.stream()
                    .filter(name ->
                            directive.values().isEmpty() || directive.values().contains(name))
                    .forEach(named::add);
        }
        return named;
    }

    /** Describes each parameter that a directive names, and that no overload of its function has. */
    public List<String> unmatchedParameters() {
        return parametersSeen.entrySet().stream()
                .flatMap(seen -> seen.getKey().values().stream()
                        .filter(name -> !seen.getValue().contains(name))
                        .map(name -> seen.getKey().cppName() + " has no parameter named " + name))
                .toList();
    }

    public List<Directive> unmatched() {
        return all.stream().filter(directive -> !used.contains(directive)).toList();
    }

    private List<Directive> find(Directive.Kind kind, Name name, String... spellings) {
        List<String> names = new ArrayList<>(List.of(spellings));
        names.add(name.generic());
        for (int depth = 1;
                (kind == Directive.Kind.SKIP || kind == Directive.Kind.PURIFY)
                        && depth <= name.namespaces().size();
                depth++) {
            names.add(String.join("::", name.namespaces().subList(0, depth)));
        }
        return named(kind, names);
    }

    private List<Directive> named(Directive.Kind kind, List<String> names) {
        List<Directive> found = names.stream()
                .flatMap(each -> byName.getOrDefault(normal(each), List.of()).stream())
                .filter(directive -> directive.kind() == kind)
                .distinct()
                .toList();
        used.addAll(found);
        return found;
    }

    /** Returns whether two qualified names differ only in how they are written. */
    public static boolean isSameName(String one, String other) {
        return normal(one).equals(normal(other));
    }

    private static String normal(String name) {
        String plain = NARROW_INTEGER
                .matcher(name)
                .replaceAll(found -> builtinFor(found.group(1).isEmpty(), found.group(2)));
        return NEEDLESS_QUALIFIER.matcher(plain.replace(" ", "")).replaceAll("");
    }

    /** Declarations keep the typedefs of 64 bits, and have the built-in types for the narrower ones. */
    private static String builtinFor(boolean signed, String bits) {
        return switch (bits) {
            case "8" -> signed ? "signed char" : "unsigned char";
            case "16" -> signed ? "short" : "unsigned short";
            default -> signed ? "int" : "unsigned int";
        };
    }
}

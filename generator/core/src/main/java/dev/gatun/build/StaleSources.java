package dev.gatun.build;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Java sources whose classes may differ after a change: those that changed, and those that have the name of a
 * member which came, went or changed its signature. Where a change can act without a name, all are stale.
 */
final class StaleSources {
    /** The language calls these by itself, or a library's interface has them. */
    private static final Set<String> IMPLICIT =
            Set.of("close", "compareTo", "forEach", "iterator", "spliterator", "toString", "values");

    /** Beyond this share of the sources, to compare them would take longer than it saves. */
    private static final double MOST_COMPARED = 0.5;

    /** What other classes see of a declaration. The name is empty if they may depend on it without naming it. */
    private record Signature(String name, String text) {}

    private StaleSources() {}

    /** Takes the text of each source by its path, now and as it was last compiled. */
    static Set<String> among(Map<String, String> sources, Map<String, String> earlier) throws IOException {
        Set<String> stale = new TreeSet<>(sources.keySet());
        stale.removeIf(path -> sources.getOrDefault(path, "").equals(earlier.get(path)));
        if (stale.size() > sources.size() * MOST_COMPARED) {
            return sources.keySet();
        }
        Set<String> names = new HashSet<>();
        Stream.concat(sources.keySet().stream(), earlier.keySet().stream())
                .filter(path -> sources.containsKey(path) != earlier.containsKey(path))
                .forEach(path -> names.add(path.replaceAll(".*/|\\.java$", "")));
        List<String> edited = stale.stream().filter(earlier::containsKey).toList();
        Set<Signature> before = signatures(edited, earlier);
        Set<Signature> now = signatures(edited, sources);
        Stream.concat(before.stream(), now.stream())
                .filter(each -> before.contains(each) != now.contains(each))
                .forEach(each -> names.add(each.name()));
        if (names.contains("") || !Collections.disjoint(names, IMPLICIT)) {
            return sources.keySet();
        }
        for (Map.Entry<String, String> source : sources.entrySet()) {
            if (!stale.contains(source.getKey()) && names.stream().anyMatch(source.getValue()::contains)) {
                // A class may need a bridge from an interface's method to one that it only inherits.
                if (source.getValue().contains("interface ")) {
                    return sources.keySet();
                }
                stale.add(source.getKey());
            }
        }
        return stale;
    }

    private static Set<Signature> signatures(List<String> paths, Map<String, String> sources) throws IOException {
        Set<Signature> signatures = new HashSet<>();
        for (CompilationUnitTree unit :
                Javac.parse(paths.stream().map(sources::get).toList())) {
            unit.getTypeDecls().forEach(type -> collect(type, String.valueOf(unit.getPackageName()), "", signatures));
        }
        return signatures;
    }

    /** The owner is the simple name of the class around the tree, or nothing if that is an interface. */
    private static void collect(Tree tree, String scope, String owner, Set<Signature> into) {
        switch (tree) {
            case ClassTree type -> {
                String name = type.getSimpleName().toString();
                into.add(signature(
                        "",
                        scope,
                        name,
                        type.getKind(),
                        type.getModifiers(),
                        type.getTypeParameters(),
                        type.getExtendsClause(),
                        type.getImplementsClause()));
                String inside = type.getKind() == Tree.Kind.INTERFACE ? "" : name;
                type.getMembers().forEach(member -> collect(member, scope + "." + name, inside, into));
            }
            case MethodTree method ->
                into.add(signature(
                        owner.isEmpty() || method.getReturnType() == null
                                ? owner
                                : method.getName().toString(),
                        scope,
                        method.getName(),
                        method.getModifiers(),
                        method.getTypeParameters(),
                        method.getReturnType(),
                        method.getParameters(),
                        method.getThrows()));
            case VariableTree field -> {
                // A constant's value is copied into the classes that use it, and into their own constants.
                boolean constant = field.getInitializer() != null
                        && (field.getType() instanceof PrimitiveTypeTree
                                || field.getType().toString().endsWith("String"));
                into.add(signature(
                        constant ? "" : field.getName().toString(),
                        scope,
                        field.getName(),
                        field.getModifiers(),
                        field.getType(),
                        constant ? field.getInitializer() : ""));
            }
            default -> {}
        }
    }

    private static Signature signature(String name, @Nullable Object... parts) {
        return new Signature(name, Arrays.toString(parts));
    }
}

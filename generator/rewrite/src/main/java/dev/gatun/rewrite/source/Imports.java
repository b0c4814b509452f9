package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.openrewrite.Tree;
import org.openrewrite.java.JavaIsoVisitor;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JLeftPadded;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.TypeTree;
import org.openrewrite.marker.Markers;

/** Hands out the names by which one file can refer to Gatun's types and members, and then writes its imports. */
final class Imports {
    private record Import(boolean isStatic, String name) implements Comparable<Import> {
        String owner() {
            return name.substring(0, name.lastIndexOf('.'));
        }

        String last() {
            return name.substring(name.lastIndexOf('.') + 1);
        }

        Import onDemand() {
            return new Import(isStatic, owner() + ".*");
        }

        @Override
        public int compareTo(Import other) {
            return name.compareTo(other.name);
        }
    }

    private final Counterparts counterparts;
    private final List<String> imported;
    private final boolean hasImports;
    private final Set<Import> needed = new TreeSet<>();
    private final Set<String> missing = new HashSet<>();
    private final Set<String> artifacts = new TreeSet<>();
    /** The types that stay, by the simple name that the file uses. */
    private final Map<String, JavaType.FullyQualified> others = new HashMap<>();

    Imports(J.CompilationUnit unit, Counterparts counterparts) {
        this.counterparts = counterparts;
        imported = unit.getImports().stream().map(tree -> read(tree).name()).toList();
        hasImports = !imported.isEmpty();
        JavaIsoVisitor<Integer> finder = new JavaIsoVisitor<>() {
            @Override
            public J.Identifier visitIdentifier(J.Identifier name, Integer unused) {
                if (!NameMover.isQualified(getCursor())) {
                    NameMover.typeNamedBy(name)
                            .filter(type -> !OldTypes.isOld(type))
                            .ifPresent(type -> others.put(name.getSimpleName(), type));
                }
                return name;
            }
        };
        finder.visit(unit, 0);
    }

    /** The presets that the moved file uses. */
    Set<String> artifacts() {
        return artifacts;
    }

    void uses(ApiType type) {
        artifacts.add(type.artifact());
    }

    String type(ApiType type) {
        uses(type);
        return type(type.packageName(), type.name());
    }

    /** A nested type keeps its simple name if the file imports it. */
    String type(ApiType type, JavaType.FullyQualified old) {
        String simpleName = OldTypes.simpleName(old);
        if (type.name().endsWith("." + simpleName)
                && imported.contains(old.getPackageName() + "." + old.getClassName())) {
            uses(type);
            needed.add(new Import(false, type.qualifiedName()));
            return simpleName;
        }
        return type(type);
    }

    String type(String packageName, String name) {
        String outermost = name.replaceFirst("\\..*", "");
        JavaType.FullyQualified other = others.get(outermost);
        if (!hasImports || (other != null && !other.getPackageName().equals(packageName))) {
            return packageName + "." + name;
        }
        needed.add(new Import(false, packageName + "." + outermost));
        return name;
    }

    String member(ApiType owner, String name) {
        uses(owner);
        needed.add(new Import(true, owner.qualifiedName() + "." + name));
        return hasImports ? name : owner.qualifiedName() + "." + name;
    }

    /** Keeps the import of what Gatun lacks, so that the compiler's error names it. */
    void keep(String simpleName) {
        missing.add(simpleName);
    }

    J.CompilationUnit writeInto(J.CompilationUnit unit) {
        Set<Import> written = new HashSet<>();
        List<J.Import> imports = new ArrayList<>();
        Optional<Space> carried = Optional.empty();
        for (J.Import old : unit.getImports()) {
            Space prefix = carried.filter(
                            space -> imports.isEmpty() || old.getComments().isEmpty())
                    .orElse(old.getPrefix());
            int before = imports.size();
            for (Import replacement : replacements(old)) {
                if (written.add(replacement)) {
                    J.Import tree = replacement.equals(read(old)) ? old : tree(replacement, unit);
                    imports.add(imports.size() == before ? tree.withPrefix(prefix) : tree);
                }
            }
            // The comments and the empty line above an import that goes pass to the next one.
            boolean isPlain =
                    prefix.getComments().isEmpty() && prefix.getWhitespace().matches("\r?\n");
            carried = imports.size() > before || isPlain ? Optional.empty() : Optional.of(prefix);
        }
        Set<Import> added = new TreeSet<>(hasImports ? needed : Set.of());
        added.removeIf(each -> written.contains(each.onDemand()));
        added.addAll(ambiguous(written, unit));
        added.removeAll(written);
        for (Import each : added) {
            int at = imports.size();
            while (at > 0 && !isBeside(imports.get(at - 1), each)) {
                at--;
            }
            J.Import tree = tree(each, unit);
            imports.add(
                    at == 0 ? imports.size() : at,
                    imports.isEmpty() ? tree.withPrefix(unit.getImports().get(0).getPrefix()) : tree);
        }
        return unit.withImports(imports);
    }

    private static boolean isBeside(J.Import tree, Import added) {
        return tree.isStatic() == added.isStatic() && read(tree).name().startsWith("dev.gatun.");
    }

    private List<Import> replacements(J.Import tree) {
        Import old = read(tree);
        String packageName = tree.getPackageName();
        JavaType owner = tree.getQualid().getTarget().getType();
        if (!OldTypes.isOld(owner) && OldTypes.library(packageName).isEmpty()) {
            return List.of(old);
        }
        if (old.last().equals("*") && OldTypes.isOld(owner)) {
            return counterparts.of(owner).stream()
                    .peek(counterpart -> uses(counterpart.type()))
                    .map(counterpart ->
                            new Import(old.isStatic(), counterpart.type().qualifiedName() + ".*"))
                    .toList();
        }
        if (old.last().equals("*")) {
            // Only a package in use is sure to be in a preset that the project depends on.
            Import moved = new Import(false, old.name().replace("org.bytedeco.", "dev.gatun."));
            return needed.stream().anyMatch(each -> each.onDemand().equals(moved)) ? List.of(moved) : List.of();
        }
        if (missing.contains(old.last())) {
            return List.of(old);
        }
        String name = counterparts
                .of(tree.isStatic() ? null : tree.getQualid().getType())
                .map(counterpart -> counterpart.type().name().replaceFirst(".*\\.", ""))
                .orElse(old.last());
        return needed.stream().filter(each -> each.last().equals(name)).toList();
    }

    /** Gatun's packages have more classes than JavaCPP's, so one may now clash with another package's. */
    private List<Import> ambiguous(Set<Import> written, J.CompilationUnit unit) {
        String own = unit.getPackageDeclaration() == null
                ? ""
                : unit.getPackageDeclaration().getPackageName();
        List<Import> imports = new ArrayList<>();
        others.forEach((name, type) -> {
            boolean isOnDemand = !type.getPackageName().equals(own) && type.getOwningClass() == null;
            if (isOnDemand && written.stream().anyMatch(each -> offers(each, name))) {
                imports.add(new Import(false, type.getFullyQualifiedName()));
            }
        });
        return imports;
    }

    private static boolean offers(Import onDemand, String name) {
        return onDemand.last().equals("*")
                && onDemand.name().startsWith("dev.gatun.")
                && OldTypes.library(onDemand.owner().replace("dev.gatun.", "org.bytedeco."))
                        .flatMap(library -> library.type(name))
                        .filter(type -> type.packageName().equals(onDemand.owner()))
                        .isPresent();
    }

    private static Import read(J.Import tree) {
        return new Import(tree.isStatic(), NameMover.dotted(tree.getQualid()));
    }

    private static J.Import tree(Import wanted, J.CompilationUnit unit) {
        boolean crlf = unit.getClasses().stream()
                .anyMatch(type -> type.getPrefix().getWhitespace().contains("\r"));
        return new J.Import(
                Tree.randomId(),
                Space.format(crlf ? "\r\n" : "\n"),
                Markers.EMPTY,
                JLeftPadded.build(wanted.isStatic()).withBefore(wanted.isStatic() ? Space.SINGLE_SPACE : Space.EMPTY),
                TypeTree.build(wanted.name()).withPrefix(Space.SINGLE_SPACE),
                null);
    }
}

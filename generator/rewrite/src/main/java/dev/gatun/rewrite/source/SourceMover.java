package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openrewrite.Cursor;
import org.openrewrite.java.JavaIsoVisitor;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/** Moves the Java sources of one project. It must {@link #study} them all before it moves any. */
public final class SourceMover {
    /** What a comment for the user starts with. */
    public static final String TODO = "TODO(gatun): ";

    /** A moved source, and the presets that it uses. */
    public record Moved(J.CompilationUnit unit, Set<String> artifacts) {}

    private final Counterparts counterparts = new Counterparts();

    /** Whether the source has anything to move. It may use a preset's class without ever naming it. */
    public static boolean concerns(J.CompilationUnit unit) {
        return unit.getImports().stream()
                        .anyMatch(
                                each -> OldTypes.library(each.getPackageName()).isPresent())
                || unit.getTypesInUse().getTypesInUse().stream().anyMatch(OldTypes::isOld)
                || unit.getTypesInUse().getUsedMethods().stream()
                        .anyMatch(method -> OldTypes.isOld(method.getDeclaringType()));
    }

    /** Learns each callback's interface from a call that passes it, which may be in another file than its class. */
    public void study(J.CompilationUnit unit) {
        JavaIsoVisitor<Integer> learner = new JavaIsoVisitor<>() {
            @Override
            public @Nullable J postVisit(J tree, Integer unused) {
                Call.of(tree, counterparts).ifPresent(SourceMover.this::learnCallbacks);
                return tree;
            }
        };
        learner.visit(unit, 0);
    }

    public Moved move(J.CompilationUnit unit) {
        Move move = new Move(counterparts, new Imports(unit, counterparts), new Notes());
        Optional<J.Import> unresolved =
                unit.getImports().stream().filter(SourceMover::isUnresolved).findFirst();
        if (unresolved.isPresent() && unit.printAll().contains(TODO)) {
            // An earlier run has said why.
            return new Moved(unit, Set.of());
        }
        if (unresolved.isPresent()) {
            // Renamed without its types, new Foo(10) could compile and mean something else.
            move.notes()
                    .add(
                            new Cursor(new Cursor(null, unit), unresolved.get()),
                            "This file is unchanged, since this import did not resolve. Make it compile with JavaCPP, and run the recipe again.");
            return new Moved(move.notes().writeInto(unit), Set.of());
        }
        J moved = new Subclasses(move).visitNonNull(unit, 0);
        moved = new CallMover(move, Retyping.of((J.CompilationUnit) moved, move)).visitNonNull(moved, 0);
        moved = new NameMover(move).visitNonNull(moved, 0);
        return new Moved(
                move.notes().writeInto(move.imports().writeInto((J.CompilationUnit) moved)),
                move.imports().artifacts());
    }

    private static boolean isUnresolved(J.Import tree) {
        if (OldTypes.library(tree.getPackageName()).isEmpty()) {
            return false;
        }
        return tree.isStatic()
                ? !OldTypes.isOld(tree.getQualid().getTarget().getType())
                : !tree.getQualid().getSimpleName().equals("*")
                        && !OldTypes.isOld(tree.getQualid().getType());
    }

    private void learnCallbacks(Call call) {
        List<JavaType> parameters = call.old().getParameterTypes();
        for (int i = 0; i < parameters.size(); i++) {
            int at = i;
            if (parameters.get(at) instanceof JavaType.FullyQualified old
                    && OldTypes.isOld(old)
                    && OldTypes.isCallback(old)) {
                call.overloads().stream()
                        .filter(overload -> overload.parameters().size() == parameters.size())
                        .flatMap(overload -> call.library().type(overload.type(at)).stream())
                        .filter(type -> type.kind() == ApiType.Kind.CALLBACK)
                        .findFirst()
                        .ifPresent(callback -> counterparts.learnCallback(old, callback));
            }
        }
    }
}

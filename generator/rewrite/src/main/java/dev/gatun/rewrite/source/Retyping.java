package dev.gatun.rewrite.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openrewrite.Cursor;
import org.openrewrite.java.JavaIsoVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.MethodCall;

/** Finds the variables of one file that should change their type, and can since every use of them has a new form. */
final class Retyping {
    private final Move move;
    private final Map<String, Retyped> wanted = new HashMap<>();

    private Retyping(Move move) {
        this.move = move;
    }

    static Map<String, Retyped> of(J.CompilationUnit unit, Move move) {
        Retyping retyping = new Retyping(move);
        retyping.findWanted(unit);
        retyping.keepPossible(unit);
        return retyping.wanted;
    }

    /** Whether this is a call that gave a {@code BytePointer} and now gives a {@code String}. */
    static boolean givesText(@Nullable J tree, Move move) {
        return Call.of(tree, move.counterparts())
                .filter(call ->
                        move.counterparts().nameOf(call.old().getReturnType()).equals("BytePointer"))
                .flatMap(call -> Choice.of(call, move, Map.of()))
                .filter(choice -> choice.overload().result().equals("String"))
                .isPresent();
    }

    private void findWanted(J.CompilationUnit unit) {
        JavaIsoVisitor<Integer> finder = new JavaIsoVisitor<>() {
            @Override
            public @Nullable J postVisit(J tree, Integer unused) {
                if (tree instanceof J.VariableDeclarations.NamedVariable variable) {
                    wantText(variable.getName(), variable.getInitializer());
                } else if (tree instanceof J.Assignment assignment) {
                    wantText(assignment.getVariable(), assignment.getAssignment());
                }
                Call.of(tree, move.counterparts())
                        .filter(call -> !call.overloads().isEmpty()
                                && Choice.of(call, move, Map.of()).isEmpty())
                        .ifPresent(call -> search(call, 0, Map.of()));
                return tree;
            }
        };
        finder.visit(unit, 0);
    }

    private void wantText(J variable, @Nullable Expression value) {
        if (givesText(value, move)) {
            Retyped.keyOf(variable).ifPresent(key -> wanted.put(key, new Retyped.Text()));
        }
    }

    /** Tries the call with new types for its variables, from this argument on. */
    private boolean search(Call call, int from, Map<String, Retyped> trial) {
        if (from == call.arguments().size()) {
            boolean fits = Choice.of(call, move, trial).isPresent();
            if (fits) {
                wanted.putAll(trial);
            }
            return fits;
        }
        if (search(call, from + 1, trial)) {
            return true;
        }
        Expression argument = call.arguments().get(from);
        for (String key : Retyped.keyOf(argument).stream().toList()) {
            for (Retyped type : candidates(call, from)) {
                Map<String, Retyped> next = new HashMap<>(trial);
                next.put(key, type);
                if (search(call, from + 1, next)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Retyped> candidates(Call call, int index) {
        JavaType type = call.arguments().get(index).getType();
        String name = move.counterparts().nameOf(type);
        List<Retyped> types = new ArrayList<>();
        if (Primitives.pointedToBy(name).isPresent()) {
            String vector = name.replace("Pointer", "Vector");
            for (String each : List.of(vector, "U" + vector)) {
                call.library()
                        .type(each)
                        .ifPresent(found -> types.add(new Retyped.Vector(new Counterpart(call.library(), found))));
            }
        } else if (name.equals("PointerPointer") && type instanceof JavaType.Parameterized pointers) {
            move.counterparts()
                    .of(pointers.getTypeParameters().get(0))
                    .ifPresent(object -> types.add(new Retyped.Filled(object)));
        }
        // Otherwise a call with many pointers would be tried in too many ways.
        types.removeIf(each -> call.overloads().stream()
                .noneMatch(overload -> index < overload.parameters().size()
                        && each.fits(overload.parameters().get(index))));
        return types;
    }

    private void keepPossible(J.CompilationUnit unit) {
        Set<String> declared = new HashSet<>();
        Set<String> impossible = new HashSet<>();
        JavaIsoVisitor<Integer> checker = new JavaIsoVisitor<>() {
            @Override
            public J.Identifier visitIdentifier(J.Identifier name, Integer unused) {
                String key = Retyped.keyOf(name).orElse("");
                Retyped type = wanted.get(key);
                if (type != null) {
                    Cursor use =
                            NameMover.isQualified(getCursor()) ? getCursor().getParentTreeCursor() : getCursor();
                    if (use.getParentTreeCursor().getValue() instanceof J.VariableDeclarations.NamedVariable) {
                        declared.add(key);
                    }
                    if (!allows(type, use.getValue(), use.getParentTreeCursor())) {
                        impossible.add(key);
                    }
                }
                return name;
            }
        };
        checker.visit(unit, 0);
        wanted.keySet().retainAll(declared);
        wanted.keySet().removeAll(impossible);
    }

    private boolean allows(Retyped type, J use, Cursor at) {
        J parent = at.getValue();
        Object above = at.getParentTreeCursor().getValue();
        if (parent instanceof J.VariableDeclarations.NamedVariable variable
                && variable.getName().isScope(use)) {
            return isOwn(type, at.getParentTreeCursor()) && canHold(type, variable.getInitializer());
        }
        if (parent instanceof J.Assignment assignment
                && assignment.getVariable().isScope(use)) {
            return above instanceof J.Block && canHold(type, assignment.getAssignment());
        }
        if (parent instanceof J.Binary comparison) {
            return Fits.isNull(comparison.getLeft()) || Fits.isNull(comparison.getRight());
        }
        if (parent instanceof J.MethodInvocation call
                && use.isScope(call.getSelect())
                && call.getMethodType() != null) {
            String signature = Retyped.signature(call.getSimpleName(), call.getMethodType(), move.counterparts());
            return !OldTypes.spreads(call.getMethodType(), OldTypes.arguments(call))
                    && type.use(signature, above instanceof J.Block).isPresent();
        }
        return parent instanceof MethodCall
                && Call.of(parent, move.counterparts())
                        .flatMap(call -> Choice.of(call, move, wanted))
                        .isPresent();
    }

    /** A parameter, or a field that other files may see, keeps its type. */
    private static boolean isOwn(Retyped type, Cursor at) {
        J.VariableDeclarations declaration = at.getValue();
        Cursor scope = at.getParentTreeCursor();
        if (scope.getValue() instanceof J.Try.Resource) {
            return !(type instanceof Retyped.Text);
        }
        boolean isField = scope.getParentTreeCursor().getValue() instanceof J.ClassDeclaration;
        return declaration.getVariables().size() == 1
                && scope.getValue() instanceof J.Block
                && (!isField || declaration.hasModifier(J.Modifier.Type.Private));
    }

    /** The constructor that a value is. {@code new PointerPointer<>(1).put(0, null)} counts as one. */
    static Optional<J.NewClass> creationOf(Expression value) {
        boolean clears = value instanceof J.MethodInvocation put
                && put.getSimpleName().equals("put")
                && put.getArguments().size() == 2
                && Fits.isNull(put.getArguments().get(1));
        Expression made = clears ? ((J.MethodInvocation) value).getSelect() : value;
        return made instanceof J.NewClass creation ? Optional.of(creation) : Optional.empty();
    }

    private boolean canHold(Retyped type, @Nullable Expression value) {
        if (value == null || (value instanceof J.Literal && Fits.isNull(value))) {
            return true;
        }
        J.NewClass creation = creationOf(value).orElse(null);
        if (creation != null) {
            return Optional.ofNullable(creation.getConstructorType())
                    .flatMap(constructor -> type.creation(
                            Retyped.signature("new", constructor, move.counterparts()), OldTypes.arguments(creation)))
                    .isPresent();
        }
        return type instanceof Retyped.Text && givesText(value, move);
    }
}

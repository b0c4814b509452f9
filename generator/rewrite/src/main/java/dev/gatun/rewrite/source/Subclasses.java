package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Overload;
import dev.gatun.rewrite.api.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openrewrite.Tree;
import org.openrewrite.java.JavaIsoVisitor;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JContainer;
import org.openrewrite.java.tree.JRightPadded;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.Space;
import org.openrewrite.java.tree.TypeTree;
import org.openrewrite.java.tree.TypeUtils;
import org.openrewrite.marker.Markers;

/** Moves the program's own subclasses: a callback implements an interface, and an override must still override. */
final class Subclasses extends JavaIsoVisitor<Integer> {
    private final Move move;

    Subclasses(Move move) {
        this.move = move;
    }

    @Override
    public J.ClassDeclaration visitClassDeclaration(J.ClassDeclaration tree, Integer unused) {
        J.ClassDeclaration type = super.visitClassDeclaration(tree, unused);
        TypeTree base = type.getExtends();
        if (base == null
                || move.counterparts()
                        .of(base.getType())
                        .filter(found -> found.type().kind() == ApiType.Kind.CALLBACK)
                        .isEmpty()) {
            return type;
        }
        List<TypeTree> interfaces = new ArrayList<>(List.of(base));
        interfaces.addAll(Optional.ofNullable(type.getImplements()).orElse(List.of()));
        return type.withExtends(null)
                .getPadding()
                .withImplements(JContainer.build(
                        Space.SINGLE_SPACE,
                        interfaces.stream().map(JRightPadded::build).toList(),
                        Markers.EMPTY));
    }

    @Override
    public J.MethodDeclaration visitMethodDeclaration(J.MethodDeclaration tree, Integer unused) {
        J.MethodDeclaration method = super.visitMethodDeclaration(tree, unused);
        Optional<JavaType.Method> overridden = TypeUtils.findOverriddenMethod(method.getMethodType())
                .filter(found -> OldTypes.isOld(found.getDeclaringType()));
        Optional<Counterpart> base = move.counterparts()
                .of(Optional.ofNullable(method.getMethodType())
                        .flatMap(type -> OldTypes.nearestOld(type.getDeclaringType()))
                        .orElse(null));
        if (overridden.isEmpty() || base.isEmpty() || method.isConstructor()) {
            return method;
        }
        List<String> parameters = overridden.get().getParameterTypes().stream()
                .map(move.counterparts()::nameOf)
                .toList();
        List<Overload> overloads = base.get().methods(method.getSimpleName());
        if (overloads.stream()
                .anyMatch(overload -> overload.parameters().stream()
                        .map(Parameter::type)
                        .toList()
                        .equals(parameters))) {
            return method;
        }
        move.notes()
                .add(
                        getCursor(),
                        overloads.isEmpty()
                                ? Advice.forMember(overridden.get().getDeclaringType(), method.getSimpleName())
                                : "To override it in Gatun, declare "
                                        + overloads.get(0).result() + " " + method.getSimpleName()
                                        + overloads.get(0).signature() + ".");
        return method.getLeadingAnnotations().stream()
                        .anyMatch(annotation -> annotation.getSimpleName().equals("Override"))
                ? method
                : withOverride(method);
    }

    /** Without it the method would compile, and C++ would never call it. */
    private static J.MethodDeclaration withOverride(J.MethodDeclaration method) {
        J.Annotation override =
                new J.Annotation(Tree.randomId(), Space.EMPTY, Markers.EMPTY, TypeTree.build("Override"), null);
        List<J.Annotation> annotations = new ArrayList<>(method.getLeadingAnnotations());
        if (!annotations.isEmpty()) {
            annotations.add(override.withPrefix(Space.SINGLE_SPACE));
            return method.withLeadingAnnotations(annotations);
        }
        // What overrides a preset's method is public or protected, so there is a modifier.
        List<J.Modifier> modifiers = new ArrayList<>(method.getModifiers());
        modifiers.set(0, modifiers.get(0).withPrefix(Space.SINGLE_SPACE));
        return method.withLeadingAnnotations(List.of(override)).withModifiers(modifiers);
    }
}

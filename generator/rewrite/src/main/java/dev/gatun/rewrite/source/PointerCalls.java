package dev.gatun.rewrite.source;

import java.util.List;
import java.util.Optional;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/** Calls of JavaCPP's own methods, which still compile, on or with a class that has moved. */
final class PointerCalls {
    private PointerCalls() {}

    static Optional<Expression> of(J.MethodInvocation tree, Site site) {
        JavaType.Method method = tree.getMethodType();
        if (method == null || !method.getDeclaringType().getFullyQualifiedName().startsWith(OldTypes.JAVACPP)) {
            return Optional.empty();
        }
        String owner = method.getDeclaringType().getClassName();
        Expression select = tree.getSelect();
        List<Expression> arguments = OldTypes.arguments(tree);
        if (!arguments.isEmpty()
                && arguments.get(0) instanceof J.FieldAccess literal
                && literal.getSimpleName().equals("class")) {
            return site.move()
                    .counterparts()
                    .of(literal.getTarget().getType())
                    .flatMap(type -> withClass(tree, owner, type, site));
        }
        if (select == null) {
            return Optional.empty();
        }
        return site.move()
                .counterparts()
                .of(OldTypes.nearestOld(select.getType()).orElse(null))
                .flatMap(receiver -> on(tree, select, method, receiver, site));
    }

    /** These make an object by reflection, through a constructor that most of Gatun's classes lack. */
    private static Optional<Expression> withClass(J.MethodInvocation tree, String owner, Counterpart type, Site site) {
        Expression select = tree.getSelect();
        String called = owner + "." + tree.getSimpleName();
        if (called.equals("Loader.offsetof")) {
            return Optional.of(broken(tree, "Gatun keeps no offsets. Use the field's accessor.", site));
        }
        boolean hasCast = type.methods("new").stream()
                .anyMatch(overload -> overload.signature().equals("(Pointer)"));
        if (select == null || hasCast || !called.matches("PointerPointer\\.get|Pointer\\.getPointer")) {
            return Optional.empty();
        }
        String wrap = site.move().imports().type(type.type()) + ".wrap";
        boolean isElement = owner.equals("PointerPointer");
        return Optional.of(
                tree.getArguments().size() == 1
                        ? site.write(wrap + (isElement ? "($0.get())" : "($0)"), select)
                        : site.write(
                                wrap + (isElement ? "($0.get($1))" : "($0).getPointer($1)"),
                                select,
                                tree.getArguments().get(1)));
    }

    private static Optional<Expression> on(
            J.MethodInvocation tree, Expression select, JavaType.Method method, Counterpart receiver, Site site) {
        String name = tree.getSimpleName();
        String type = receiver.type().name();
        String owner = method.getDeclaringType().getClassName();
        String signature = Retyped.signature(name, method, site.move().counterparts());
        if (signature.equals("put(Pointer)")) {
            // Gatun's put is operator=, which would copy one element of an array.
            if (site.isStatement()) {
                String bytes = site.move().writeOutsider("BytePointer");
                return Optional.of(site.write(
                        "$0.getPointer(" + bytes + ".class).put($1)",
                        select,
                        tree.getArguments().get(0)));
            }
            return Optional.of(broken(
                    tree,
                    "This copied the bytes of a whole array. Copy each element: to.getPointer(i).put(from.getPointer(i)).",
                    site));
        }
        if (receiver.library().shadows(receiver.type(), name) && !name.matches("close|toString")) {
            return Optional.of(broken(
                    tree,
                    type + " has a " + name
                            + " of its own in C++, which this would call in place of Pointer's. Use close() to free it, getPointer(i) to index it, or _"
                            + name + " for C++'s.",
                    site));
        }
        if (Primitives.pointedToBy(owner).isEmpty() || !name.matches("get|put|asBuffer")) {
            return Optional.empty();
        }
        // JavaCPP's Scalar is a DoublePointer. Gatun's has get(i) and put(i, x), and its put(x) sets every element.
        boolean isIndexed = signature.matches("get\\(long\\)|put\\(long,\\w+\\)")
                && site.nameOf(tree.getArguments().get(0).getType()).equals("int")
                && receiver.methods(name).stream()
                        .anyMatch(overload -> overload.signature()
                                .equals(signature
                                        .substring(3)
                                        .replaceFirst("long", "int")
                                        .replace(",", ", ")));
        if (isIndexed) {
            return Optional.empty();
        }
        return Optional.of(withMovedArguments(tree, site)
                .withSelect(site.write("new " + site.move().writeOutsider(owner) + "($0)", select)));
    }

    /** A name that nothing has, since the call would compile and do something else. */
    private static Expression broken(J.MethodInvocation tree, String advice, Site site) {
        site.note(advice);
        Expression select = tree.getSelect();
        return withMovedArguments(tree, site)
                .withSelect(select == null ? null : site.mover().apply(select))
                .withName(tree.getName().withSimpleName("javacpp_" + tree.getSimpleName()));
    }

    private static J.MethodInvocation withMovedArguments(J.MethodInvocation tree, Site site) {
        return tree.withArguments(tree.getArguments().stream().map(site.mover()).toList());
    }
}

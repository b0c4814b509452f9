package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Overload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.openrewrite.java.JavaIsoVisitor;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/** The constructors that JavaCPP adds to C++'s. Gatun has factories for them, and the same arguments may mean something else. */
final class Constructors {
    private static final Map<String, String> MAT_DEPTHS = Map.of(
            "BytePointer", "CV_8U",
            "ShortPointer", "CV_16U",
            "IntPointer", "CV_32S",
            "FloatPointer", "CV_32F",
            "DoublePointer", "CV_64F");

    private Constructors() {}

    static Optional<Expression> of(Call call, Site site) {
        List<String> parameters =
                call.old().getParameterTypes().stream().map(site::nameOf).toList();
        if (OldTypes.optionalOf(call.receiver()).isPresent()) {
            return optional(call, parameters, site);
        }
        if (call.owners().isEmpty() || parameters.size() != 1) {
            return Optional.empty();
        }
        String parameter = parameters.get(0);
        if (parameter.equals("Pointer")) {
            return cast(call, site);
        }
        boolean isVector = OldTypes.method(call.receiver(), "resize").isPresent()
                && !call.overloads("ofSize").isEmpty();
        if (parameter.equals("long") && (isVector || isArray(call))) {
            return Optional.of(sized(isVector ? "ofSize" : "array", call, site));
        }
        if (isVector && Primitives.isPrimitive(parameter.replace("[]", ""))) {
            return Optional.of(factory("of", call, site));
        }
        return call.owners().get(0).name().equals("Mat") ? mat(call, parameter, site) : Optional.empty();
    }

    /** JavaCPP writes {@code position} for exactly the classes that have its constructor of arrays. */
    private static boolean isArray(Call call) {
        return OldTypes.method(call.receiver(), "position")
                .filter(method -> method.getParameterTypes().equals(List.of(JavaType.Primitive.Long)))
                .isPresent();
    }

    private static Expression sized(String name, Call call, Site site) {
        if (call.overloads(name).isEmpty()) {
            site.note("Gatun makes no native array of " + call.owners().get(0).name() + ". Use a Java array of them.");
        }
        return factory(name, call, site);
    }

    private static Optional<Expression> cast(Call call, Site site) {
        Expression pointer = call.arguments().get(0);
        String type = site.move().write(call.receiver());
        Expression variable =
                pointer instanceof J.MethodInvocation moving && setsPosition(moving) ? moving.getSelect() : pointer;
        if (variable != null && Retyped.keyOf(variable).isPresent() && isPositioned(variable, site)) {
            // JavaCPP takes the position over as an index of the new type, and Gatun goes to the byte that it is at.
            return Optional.of(site.write(
                    type + ".wrap($0.getPointer(-$1.position())).position($1.position())", pointer, variable));
        }
        boolean hasCast = call.overloads().stream().map(Overload::signature).anyMatch("(Pointer)"::equals);
        if (hasCast && !site.nameOf(pointer.getType()).equals(site.nameOf(call.receiver()))) {
            return Optional.of(site.write("new " + type + "($0)", pointer));
        }
        if (!Fits.isNull(pointer)) {
            return Optional.of(factory("wrap", call, site));
        }
        if (call.overloads("nullPointer").isEmpty()) {
            site.note(
                    "Gatun has no null " + call.owners().get(0).name() + " to fill in. Use null, or make a real one.");
        }
        return Optional.of(Snippet.of(type + ".nullPointer()"));
    }

    /** Whether the file moves this variable's position anywhere. */
    private static boolean isPositioned(Expression variable, Site site) {
        JavaIsoVisitor<AtomicBoolean> finder = new JavaIsoVisitor<>() {
            @Override
            public J.MethodInvocation visitMethodInvocation(J.MethodInvocation call, AtomicBoolean found) {
                if (setsPosition(call) && Retyped.keyOf(call.getSelect()).equals(Retyped.keyOf(variable))) {
                    found.set(true);
                }
                return super.visitMethodInvocation(call, found);
            }
        };
        return finder.reduce(site.cursor().firstEnclosingOrThrow(J.CompilationUnit.class), new AtomicBoolean())
                .get();
    }

    private static boolean setsPosition(J.MethodInvocation call) {
        List<Expression> arguments = OldTypes.arguments(call);
        return call.getSimpleName().equals("position")
                && arguments.size() == 1
                && !J.Literal.isLiteralValue(arguments.get(0), 0);
    }

    private static Expression factory(String name, Call call, Site site) {
        String arguments = Snippet.list(call.arguments().size());
        return site.write(site.move().write(call.receiver()) + "." + name + "(" + arguments + ")", call.arguments());
    }

    private static Optional<Expression> optional(Call call, List<String> parameters, Site site) {
        String optional = site.move().writeOutsider("Optional");
        if (parameters.isEmpty()) {
            return Optional.of(Snippet.of(optional + ".empty()"));
        }
        String held = site.nameOf(OldTypes.optionalOf(call.receiver()).orElseThrow());
        if (!parameters.equals(List.of(held))) {
            return Optional.empty();
        }
        Expression value = call.arguments().get(0);
        boolean widens =
                Primitives.isNumber(held) && !site.nameOf(value.getType()).equals(held);
        return Optional.of(site.write(optional + (widens ? ".of((" + held + ") $0)" : ".of($0)"), value));
    }

    /** JavaCPP's helpers, which make a column of what a pointer holds. */
    private static Optional<Expression> mat(Call call, String parameter, Site site) {
        Expression data = call.arguments().get(0);
        String mat = site.move().write(call.receiver());
        // A point in a variable may be an array of them.
        boolean isOne =
                data instanceof J.NewClass creation && creation.getArguments().size() != 1;
        if (parameter.equals("Scalar") || (parameter.matches("Point(\\d\\w)?") && isOne)) {
            return Optional.of(site.write(
                    "new " + mat + "(new " + site.move().write(call.library(), parameter) + "[] {$0}, true)", data));
        }
        String depth = MAT_DEPTHS.get(parameter);
        if (depth == null) {
            return Optional.empty();
        }
        if (data instanceof J.NewClass creation
                && creation.getConstructorType() != null
                && !parameter.startsWith("Short")) {
            return Optional.of(call.with(creation.getConstructorType(), OldTypes.arguments(creation)))
                    .filter(elements -> site.nameOf(
                                    elements.old().getParameterTypes().get(0))
                            .endsWith("[]"))
                    .flatMap(elements -> site.choose(elements).map(choice -> choice.arguments(elements, site.mover())))
                    .map(arguments -> Snippet.of("new " + mat + "($0)", arguments));
        }
        if (data instanceof J.MethodInvocation tree) {
            return site.call(tree)
                    .flatMap(giver -> site.choose(giver)
                            .filter(choice -> choice.overload().result().equals(parameter.replace("Pointer", "Vector")))
                            .map(choice -> Snippet.of(
                                    "new " + mat + "($0, true)",
                                    site.rebuilder().rebuild(tree, giver, choice))));
        }
        // The pointer is named three times, so it must be a variable.
        return call.library().globalsWith(depth).stream()
                .filter(core -> data instanceof J.Identifier)
                .findFirst()
                .map(core -> site.write(
                        "new " + mat + "((int) Math.max(1, $0.limit() - $0.position()), 1, "
                                + site.move().imports().member(core, depth) + ", $0)",
                        data));
    }
}

package dev.gatun.rewrite.source;

import static dev.gatun.rewrite.source.Fit.CHANGED;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Library;
import dev.gatun.rewrite.api.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;
import org.openrewrite.java.tree.TypeUtils;

/** The ways in which an argument for JavaCPP can be passed to Gatun with its meaning kept. */
record Fits(Move move, Library library, Map<String, Retyped> retyped) {
    static boolean isNull(Expression argument) {
        Expression bare = argument instanceof J.TypeCast cast ? cast.getExpression() : argument;
        return bare instanceof J.Literal literal && literal.getType() == JavaType.Primitive.Null;
    }

    /** The declared type is that of JavaCPP's parameter, and decides between overloads that all fit. */
    Optional<Fit> of(Expression argument, @Nullable JavaType declared, Parameter parameter) {
        String wanted = parameter.type();
        int distance = move.counterparts().nameOf(declared).equals(wanted) ? 0 : 1;
        if (isNull(argument)) {
            return ofNull(argument, wanted, distance);
        }
        Optional<Retyped> variable = Retyped.keyOf(argument).map(retyped::get);
        if (variable.isPresent()) {
            if (variable.get() instanceof Retyped.Filled && parameter.kind() == Parameter.Kind.READ) {
                return wrapped(0, () -> "new " + move.writeOutsider(wanted) + "<>(1).put(0, $0)", argument);
            }
            return variable.get().fits(parameter) ? Optional.of(Fit.asItIs(0, argument)) : Optional.empty();
        }
        if (OldTypes.optionalOf(argument.getType()).isPresent() && !wanted.equals("Optional")) {
            return parameter.kind() == Parameter.Kind.OPTIONAL ? ofOptional(argument, parameter) : Optional.empty();
        }
        if (argument instanceof J.Lambda || isAssignable(argument.getType(), wanted)) {
            return Optional.of(Fit.asItIs(distance * (1 + Primitives.width(wanted)), argument));
        }
        return converted(argument, declared, wanted);
    }

    /** Packs arguments that JavaCPP took as varargs. */
    Fit array(List<Expression> elements, String type) {
        return new Fit(
                CHANGED,
                mover -> Snippet.of(
                        "new " + move.write(library, type) + " {" + Snippet.list(elements.size()) + "}",
                        elements.stream().map(mover).toList()));
    }

    private boolean isAssignable(@Nullable JavaType type, String wanted) {
        Set<String> ancestry = move.counterparts().ancestry(type);
        String name = move.counterparts().nameOf(type);
        return ancestry.contains(wanted)
                || ancestry.contains(Counterparts.ANY)
                || wanted.matches("[A-Z]")
                || Primitives.box(name).equals(Primitives.box(wanted))
                || Primitives.widens(Primitives.unbox(name), wanted);
    }

    private Optional<Fit> ofNull(Expression argument, String wanted, int distance) {
        if (Primitives.isPrimitive(wanted) || wanted.equals("MemorySegment")) {
            return Optional.empty();
        }
        if (wanted.matches("(To\\$)?_(Input|Output|InputOutput)Array")) {
            return library.globalsWith("noArray").stream()
                    .findFirst()
                    .map(core ->
                            new Fit(CHANGED, mover -> Snippet.of(move.imports().member(core, "noArray") + "()")));
        }
        if (!(argument instanceof J.TypeCast) || isAssignable(argument.getType(), wanted)) {
            return Optional.of(Fit.asItIs(2 * distance, argument));
        }
        return Optional.of(typedNull(CHANGED + 2, wanted));
    }

    Fit typedNull(int cost, String type) {
        return new Fit(cost, mover -> Snippet.of("(" + move.write(library, type) + ") null"));
    }

    private Optional<Fit> ofOptional(Expression argument, Parameter parameter) {
        if (argument instanceof J.NewClass creation && creation.getConstructorType() != null) {
            List<Expression> value = OldTypes.arguments(creation);
            if (value.isEmpty()) {
                return Primitives.isPrimitive(parameter.type())
                        ? Optional.empty()
                        : Optional.of(typedNull(CHANGED, parameter.type()));
            }
            JavaType declared =
                    creation.getConstructorType().getParameterTypes().get(0);
            if (OldTypes.spreads(creation.getConstructorType(), value)) {
                return move.counterparts().nameOf(declared).equals(parameter.type())
                        ? Optional.of(array(value, parameter.type()))
                        : Optional.empty();
            }
            return of(value.get(0), declared, parameter).map(fit -> new Fit(CHANGED + fit.cost(), fit.code()));
        }
        String held = move.counterparts()
                .nameOf(OldTypes.optionalOf(argument.getType()).orElseThrow());
        return Primitives.box(held).equals(parameter.type())
                ? wrapped(0, () -> "$0.orElse(null)", argument)
                : Optional.empty();
    }

    private Optional<Fit> converted(Expression argument, @Nullable JavaType declared, String wanted) {
        String given = move.counterparts().nameOf(argument.getType());
        if (argument instanceof J.NewClass creation) {
            Optional<Fit> contents = contentsOf(creation, given, wanted);
            if (contents.isPresent()) {
                return contents;
            }
        }
        if (given.equals("BytePointer") && (wanted.equals("byte[]") || wanted.equals("String"))) {
            return wanted.equals("String")
                    ? wrapped(6, () -> "$0.getString()", argument)
                    : wrapped(5, () -> "$0.getStringBytes()", argument);
        }
        if (Primitives.widens(given, Primitives.unbox(wanted))) {
            return wrapped(3, () -> "(" + Primitives.unbox(wanted) + ") $0", argument);
        }
        if (given.equals("long") && wanted.equals("int")) {
            return wrapped(9, () -> "Math.toIntExact($0)", argument);
        }
        if (given.matches("byte|int") && isEnum(wanted)) {
            return wrapped(4, () -> move.write(library, wanted) + ".of($0)", argument);
        }
        if (isEnum(given)
                && wanted.matches("int|long")
                && given.equals(move.counterparts().nameOf(declared))) {
            return wrapped(8, () -> "$0.value", argument);
        }
        // JavaCPP's Point is an IntPointer, and its Scalar a DoublePointer.
        if (wanted.equals(move.counterparts().nameOf(declared))
                && Primitives.pointedToBy(wanted).isPresent()
                && TypeUtils.isAssignableTo(OldTypes.JAVACPP + wanted, argument.getType())) {
            return wrapped(7, () -> "new " + move.writeOutsider(wanted) + "($0)", argument);
        }
        return Optional.empty();
    }

    /** A pointer that is made only to carry a string or the elements of a vector. */
    private Optional<Fit> contentsOf(J.NewClass creation, String pointer, String wanted) {
        JavaType.Method constructor = creation.getConstructorType();
        if (constructor == null
                || constructor.getParameterTypes().size() != 1
                || Primitives.pointedToBy(pointer).isEmpty()
                || !move.counterparts()
                        .nameOf(constructor.getParameterTypes().get(0))
                        .equals(wanted)
                || !(wanted.equals("String") || wanted.endsWith("[]"))) {
            return Optional.empty();
        }
        List<Expression> contents = OldTypes.arguments(creation);
        return Optional.of(
                OldTypes.spreads(constructor, contents)
                        ? array(contents, wanted)
                        : Fit.asItIs(CHANGED, contents.get(0)));
    }

    private boolean isEnum(String type) {
        return library.type(type)
                .filter(found -> found.kind() == ApiType.Kind.ENUM)
                .isPresent();
    }

    /** The text is made late, since making it adds imports. */
    private static Optional<Fit> wrapped(int cost, Supplier<String> text, Expression argument) {
        return Optional.of(
                new Fit(CHANGED + cost, mover -> Snippet.of(text.get(), Snippet.bare(mover.apply(argument)))));
    }
}

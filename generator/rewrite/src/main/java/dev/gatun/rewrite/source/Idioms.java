package dev.gatun.rewrite.source;

import dev.gatun.rewrite.api.Overload;
import java.util.List;
import java.util.Optional;
import org.openrewrite.java.tree.Expression;
import org.openrewrite.java.tree.J;
import org.openrewrite.java.tree.JavaType;

/** Calls that only got at a value through JavaCPP's way of holding it. */
final class Idioms {
    private Idioms() {}

    static Optional<Expression> of(J.MethodInvocation tree, Site site) {
        Expression select = tree.getSelect();
        JavaType.Method method = tree.getMethodType();
        if (method == null) {
            return Optional.empty();
        }
        Optional<Expression> constant = site.call(tree).flatMap(call -> constant(call, site));
        if (constant.isPresent() || select == null) {
            return constant;
        }
        String signature =
                Retyped.signature(tree.getSimpleName(), method, site.move().counterparts());
        boolean isNeedless = (signature.equals("intern()") && OldTypes.isOld(method.getDeclaringType()))
                || (signature.equals("retainReference()") && OldTypes.isCallback(select.getType()));
        if (isNeedless && !site.isStatement()) {
            return Optional.of(site.mover().apply(select));
        }
        if (site.call(tree).filter(call -> isUpcast(call, site)).isPresent() && !site.isStatement()) {
            return Optional.of(site.mover().apply(select));
        }
        Optional<Expression> direct = select instanceof J.MethodInvocation getter
                ? site.call(getter).flatMap(call -> throughReference(getter, call, tree, signature, site))
                : Optional.empty();
        return direct.or(
                () -> OldTypes.optionalOf(select.getType()).flatMap(held -> optional(select, held, signature, site)));
    }

    /** JavaCPP's {@code asModule()} and its like reach a base that Gatun's class extends. */
    private static boolean isUpcast(Call call, Site site) {
        return call.name().startsWith("as")
                && call.arguments().isEmpty()
                && !call.owners().isEmpty()
                && call.overloads().isEmpty()
                && call.library()
                        .ancestry(call.owners().get(0))
                        .contains(site.nameOf(call.old().getReturnType()));
    }

    /** A macro that is a function in JavaCPP, and a constant in Gatun. */
    private static Optional<Expression> constant(Call call, Site site) {
        if (!OldTypes.isGlobal(call.receiver())
                || !call.arguments().isEmpty()
                || !call.overloads().isEmpty()) {
            return Optional.empty();
        }
        Imports imports = site.move().imports();
        return call.owners().stream()
                .filter(global -> call.library()
                        .field(global, call.name())
                        .equals(Optional.of(site.nameOf(call.old().getReturnType()))))
                .findFirst()
                .map(global -> Snippet.of(
                        call.select() == null
                                ? imports.member(global, call.name())
                                : imports.type(global) + "." + call.name()));
    }

    /** {@code x.name().getString()}, {@code options.eps().get()} and {@code options.eps().put(1e-6)}. */
    private static Optional<Expression> throughReference(
            J.MethodInvocation getter, Call call, J.MethodInvocation use, String signature, Site site) {
        Optional<Choice> choice = site.choose(call);
        String was = site.nameOf(call.old().getReturnType());
        String is = choice.map(Choice::overload).map(Overload::result).orElse(was);
        boolean isNumber = was.matches("\\w+Pointer") && Primitives.isPrimitive(is);
        boolean reads = signature.equals("getString()") ? is.equals("String") : signature.equals("get()") && isNumber;
        if (reads) {
            return choice.map(getting -> site.rebuilder().rebuild(getter, call, getting));
        }
        List<Expression> value = OldTypes.arguments(use);
        boolean isSet = isNumber || was.equals("Optional");
        if (!isSet
                || !use.getSimpleName().equals("put")
                || value.size() != 1
                || !call.arguments().isEmpty()
                || !site.isStatement()) {
            return Optional.empty();
        }
        return Optional.ofNullable(use.getMethodType())
                .map(put -> call.with(put, value))
                .flatMap(setter ->
                        site.choose(setter).map(setting -> site.rebuilder().rebuild(getter, setter, setting)));
    }

    private static Optional<Expression> optional(Expression select, JavaType held, String signature, Site site) {
        String type = site.nameOf(held);
        return switch (signature) {
            case "has_value()" -> Optional.of(site.write("$0.isPresent()", select));
            // Unboxed, or == would compare two boxes.
            case "get()" ->
                Optional.of(
                        site.write(Primitives.isPrimitive(type) ? "$0.get()." + type + "Value()" : "$0.get()", select));
            default -> Optional.empty();
        };
    }
}

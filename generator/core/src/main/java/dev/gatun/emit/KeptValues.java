package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Exposure;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Variadic;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Parameter.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The Java expressions for what must be kept of a method's arguments. */
record KeptValues(Method method, Imports imports, JavaWords words) {
    /** Returns them for the arguments that are kept themselves, and for those of which only the pointers are. */
    List<String> of(Predicate<Parameter> itself, Predicate<Parameter> pointers) {
        List<String> values = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            if (itself.test(parameter)) {
                itself(parameter).ifPresent(values::add);
            }
            if (pointers.test(parameter)) {
                pointers(parameter).filter(value -> !values.contains(value)).ifPresent(values::add);
            }
        }
        values.addAll(lastingFrame(itself.or(pointers)));
        return values;
    }

    List<String> of(Effect itself, Effect pointers) {
        return of(each -> each.is(itself), each -> each.is(pointers));
    }

    List<String> of(Effect itself) {
        return of(each -> each.is(itself), _ -> false);
    }

    Optional<String> itself(Parameter parameter) {
        if (isCopiedObject(parameter)) {
            return Optional.of(ofCopy(parameter));
        }
        return isHeldByAddress(parameter) || parameter.crossing() instanceof Variadic
                ? Optional.of(asVararg(parameter))
                : Optional.empty();
    }

    /** What is converted to a class may be the very thing that the new object points to. But to keep every one on a guess would leak. */
    Optional<String> pointers(Parameter parameter) {
        return parameter.crossing() instanceof Instance
                        || (parameter.crossing() instanceof Convertible && parameter.is(Effect.RECENT))
                ? Optional.of(pointersOf(parameter.name()))
                : itself(parameter);
    }

    static boolean isCopiedObject(Parameter parameter) {
        return parameter.crossing().exposure() == Exposure.COPIED
                && (isTakenOver(parameter) || parameter.crossing().parts().anyMatch(Instance.class::isInstance));
    }

    private static boolean isTakenOver(Parameter parameter) {
        return parameter.crossing() instanceof SmartPointer pointer && pointer.kind() == SmartPointer.Kind.UNIQUE;
    }

    String ofCopy(Parameter parameter) {
        return isTakenOver(parameter)
                ? imports.glue("Lifetimes") + ".takenOver(" + parameter.name() + ")"
                : pointersOf(parameter.name());
    }

    String pointersOf(String value) {
        return imports.glue("Lifetimes") + ".pointersOf(" + value + ")";
    }

    /** A smart pointer needs no help to keep its object. */
    static boolean isHeldByAddress(Parameter parameter) {
        return parameter.crossing().exposure().givesAddress()
                && parameter.crossing().parts().noneMatch(SmartPointer.class::isInstance);
    }

    List<String> lastingFrame(Predicate<Parameter> wanted) {
        return method.parameters().stream().filter(wanted).anyMatch(each -> each.is(Effect.LASTING))
                ? List.of(words.frame(JavaWords.Frame.LASTING))
                : List.of();
    }

    /** Without the cast, javac warns that it is unsure whether an array of objects is one argument or several. */
    String asVararg(Parameter parameter) {
        return parameter.crossing().javaType() instanceof JavaType.ArrayOf(JavaType element)
                        && !(element instanceof Primitive)
                ? "(" + imports.type(ClassName.lang("Object")) + "[]) " + parameter.name()
                : parameter.name();
    }
}

package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Method.Flag;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import java.util.List;

/** Applies what a preset says about a function. */
record Annotations(Types types) {
    void apply(Function function, Callable callable) {
        Named outer = function.name().outer();
        if (say(Kind.SKIP_DEFAULTS, function)
                || (outer != null && types.directives().say(Kind.SKIP_DEFAULTS, outer))) {
            callable.defaults = 0;
        }
        if (say(Kind.CRITICAL, function)) {
            callable.with(Flag.CRITICAL);
        }
        if (!types.directives().parametersNamed(Kind.KEPT_PARAMETER, function).isEmpty()) {
            callable.with(Flag.KEEPS);
        }
        if (say(Kind.OWNED_RESULT, function)) {
            callable.fixedResult = owned(function);
        }
        List<String> onDevice = types.directives().parametersNamed(Kind.DEVICE_POINTER, function);
        boolean callScoped = say(Kind.CALL_SCOPED, function);
        callable.restrict = (index, forms) -> (onDevice.contains(
                                callable.parameters.get(index).name())
                        ? forms.without(Forms.Style.ARRAY)
                        : forms)
                .map(crossing -> callScoped && crossing instanceof Lambda lambda && lambda.kind() == Lambda.Kind.POINTER
                        ? new Lambda(
                                lambda.javaInterface(),
                                Lambda.Kind.CALL_SCOPED_POINTER,
                                lambda.cppType(),
                                lambda.reference())
                        : crossing);
    }

    private Instance owned(Function function) {
        try {
            if (!(function.result().bare() instanceof CppType.Pointer(CppType target))) {
                throw new Unmappable(function.result(), "is not a pointer");
            }
            Instance object = types.instance(target, Instance.Mode.OWNED);
            types.requireDestructible((Named) target.unqualified());
            return object.withBond(Bond.NONE);
        } catch (Unmappable e) {
            throw new InputException("Java cannot own the result of " + function.display() + ": " + e.detail, e);
        }
    }

    private boolean say(Kind kind, Function function) {
        return types.directives().say(kind, function);
    }
}

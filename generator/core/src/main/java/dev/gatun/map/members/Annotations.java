package dev.gatun.map.members;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.List;

/** Applies what a preset says about a function. */
record Annotations(Types types) {
    Callable.Builder apply(Function function, Callable.Builder callable) {
        Directives directives = types.directives();
        Named outer = function.name().outer();
        if (directives.say(Directive.Kind.SKIP_DEFAULTS, function)
                || (outer != null && directives.say(Directive.Kind.SKIP_DEFAULTS, outer))) {
            callable.defaults(0);
        }
        if (directives.say(Directive.Kind.OWNED_RESULT, function)) {
            callable.resultAs(owned(function));
        }
        List<String> kept = directives.parametersNamed(Directive.Kind.KEPT_PARAMETER, function);
        List<String> onDevice = directives.parametersNamed(Directive.Kind.DEVICE_POINTER, function);
        boolean callScoped = directives.say(Directive.Kind.CALL_SCOPED, function);
        return callable.critical(directives.say(Directive.Kind.CRITICAL, function))
                .eachInput(input -> kept.contains(input.declared().name()) ? input.with(Parameter.Effect.KEPT) : input)
                .eachInput(
                        input -> onDevice.contains(input.declared().name()) ? input.without(Forms.Style.ARRAY) : input)
                .eachInput(input -> callScoped ? input.asCallScoped() : input);
    }

    /** Applies what takes the place of the lifetimes that Gatun has worked out. */
    Callable.Builder overrule(Function function, Callable.Builder callable) {
        Directives directives = types.directives();
        List<String> notKept = directives.parametersNamed(Directive.Kind.NOT_KEPT_PARAMETER, function);
        List<String> consumed = directives.parametersNamed(Directive.Kind.CONSUMED_PARAMETER, function);
        if (directives.about(Directive.Kind.NOT_KEPT_PARAMETER, function).stream()
                .anyMatch(directive -> directive.values().isEmpty())) {
            callable.without(Method.Flag.RESULT_KEEPS_THIS, Method.Flag.RESULT_KEEPS_POINTERS);
        }
        return callable.eachInput(input -> notKept.contains(input.declared().name()) ? input.withoutEffects() : input)
                .eachInput(input -> consumed.contains(input.declared().name()) ? consumed(input, function) : input);
    }

    private Input consumed(Input input, Function function) {
        try {
            if (!(input.type().bare() instanceof CppType.Pointer(CppType target))) {
                throw new Unmappable(input.type(), "is not a pointer");
            }
            ClassName javaClass = types.instance(target, Instance.Mode.POINTER).javaType();
            return input.withoutEffects().crossingAs(new SmartPointer(javaClass, SmartPointer.Kind.CONSUMED, target));
        } catch (Unmappable e) {
            throw new InputException(
                    function.display() + " cannot consume its parameter "
                            + input.declared().name() + ": " + e.detail(),
                    e);
        }
    }

    private Instance owned(Function function) {
        try {
            if (!(function.result().bare() instanceof CppType.Pointer(CppType target))) {
                throw new Unmappable(function.result(), "is not a pointer");
            }
            Instance object = types.instance(target, Instance.Mode.OWNED);
            types.requireDestructible((Named) target.unqualified());
            return object.with(Dependency.NONE);
        } catch (Unmappable e) {
            throw new InputException("Java cannot own the result of " + function.display() + ": " + e.detail(), e);
        }
    }
}

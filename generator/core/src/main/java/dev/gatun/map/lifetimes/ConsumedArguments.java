package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** C++ takes over an object that it is given by raw pointer, if a preset says so. */
public record ConsumedArguments(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        List<String> named = types.directives().parametersNamed(Directive.Kind.CONSUMED_PARAMETER, function);
        callable.eachInput(input -> named.contains(input.declared().name()) ? consumed(input, function) : input);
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
}

package dev.gatun.map.idioms;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter that a preset says points to a device takes no Java array, whose copy would be on the host. */
public record DevicePointers(Types types) implements Pass {

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        List<String> named = types.directives().parametersNamed(Directive.Kind.DEVICE_POINTER, function);
        callable.eachInput(input -> named.contains(input.declared().name()) ? input.without(Forms.Style.ARRAY) : input);
    }
}

package dev.gatun.map.overloads;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code T p[N]} and {@code T* p} are one type, and only the first says that it is an array. A header that drops the brackets loses no overload. */
record FormerArrays(Crossings crossings, Callable callable, Function function) {
    /** Returns the {@link ParameterForms} of an input, which are those of an array if the earlier API has any such. */
    Forms formsOf(Input input, Forms ofType) throws Unmappable {
        ParameterForms forms = new ParameterForms(crossings);
        Forms written = forms.of(function, input, ofType);
        int declared = function.parameters().indexOf(input.declared());
        if (!(input.type() instanceof CppType.Pointer) || declared < 0 || function.looksLikeArray(declared)) {
            return written;
        }
        int index = callable.inputs().indexOf(input);
        Set<Crossing> earlier = crossings.types().names().pins().methods(callable.owner(), callable.display()).stream()
                .filter(method -> index < method.parameters().size())
                .map(method -> method.parameters().get(index).crossing())
                .filter(crossing ->
                        !crossing.equals(written.primary()) && !written.others().containsValue(crossing))
                .collect(Collectors.toSet());
        if (earlier.isEmpty()) {
            return written;
        }
        Function.Parameter array = new Function.Parameter(
                input.declared().name(),
                input.type(),
                input.declared().written() + "[]",
                input.declared().byDefault(),
                input.declared().nonNull());
        List<Function.Parameter> parameters = new ArrayList<>(function.parameters());
        parameters.set(declared, array);
        Forms asArray = forms.of(function.withParameters(parameters), input.declaredAs(array), ofType);
        return Collections.disjoint(earlier, asArray.others().values()) ? written : asArray;
    }
}

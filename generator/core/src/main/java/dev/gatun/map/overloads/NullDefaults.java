package dev.gatun.map.overloads;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Compound;
import dev.gatun.crossing.EditableText;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lets a null stand for the default of a parameter that can have no other use for one, as in JavaCPP. */
public final class NullDefaults {
    private final Map<Function.Parameter, String> byParameter = new HashMap<>();

    /** Has the compiler try each default where a thunk would evaluate it. It cannot reach a private member, say. */
    public NullDefaults(List<Callable> callables, Crossings crossings, TrialCompiler compiler) {
        List<Function.Parameter> wanted = callables.stream()
                .flatMap(callable -> callable.inputs().stream())
                .filter(input ->
                        input.fixed() == null && !input.declared().byDefault().isEmpty())
                .map(Input::declared)
                .distinct()
                .filter(parameter -> isNeverNull(parameter.type(), crossings))
                .toList();
        Set<TrialCompiler.Snippet> failed = compiler.errors(
                        wanted.stream().map(NullDefaults::trial).toList())
                .keySet();
        wanted.stream()
                .filter(parameter -> !failed.contains(trial(parameter)))
                .forEach(parameter -> byParameter.put(parameter, expression(parameter)));
    }

    /** Returns the C++ for an argument that is null, or nothing if null is no default there. */
    String of(Input input) {
        return input.declared().byDefault().isEmpty() ? "" : byParameter.getOrDefault(input.declared(), "");
    }

    private static TrialCompiler.Snippet trial(Function.Parameter parameter) {
        return new TrialCompiler.Snippet("static_cast<void>(" + expression(parameter) + "); return 0;", List.of());
    }

    /** The expression has the type and the value category that the argument has otherwise. */
    private static String expression(Function.Parameter parameter) {
        CppType type = parameter.type();

        String bare = type.bare().spelling();
        String value = parameter.byDefault().equals(Function.Parameter.VALUE_INITIALISED)
                ? bare + "()"
                : parameter.byDefault();
        String conversion = type instanceof CppType.Reference reference && !reference.rvalue()
                ? reference.isMutable() ? "static_cast<" + type.spelling() : "gatun::lend<" + bare
                : "gatun::copy<" + bare;
        return conversion + ">(" + value + ")";
    }

    private static boolean isNeverNull(CppType type, Crossings crossings) {
        try {
            return switch (Wrapper.strip(crossings.parameter(type).primary())) {
                case Instance object -> !object.isNullable();
                case Text _, Elements _, Compound _ -> true;
                case EditableText text -> text.reference();
                case Buffer buffer -> buffer.reference();
                case Coded coded -> coded.way() != Coded.Way.POINTER;
                default -> false;
            };
        } catch (Unmappable reportedWithItsFunction) {
            return false;
        }
    }
}

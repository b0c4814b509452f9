package dev.gatun.model;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaTypes;
import java.util.List;
import java.util.Set;

/**
 * The functional interface for a function pointer or a {@code std::function}.
 *
 * @param cppType the pointer's or the function's
 * @param shared whether it also stands for that type where no typedef names it
 */
public record FunctionType(
        String name,
        String cppName,
        String cppType,
        boolean pointer,
        List<Parameter> parameters,
        Crossing result,
        CppSignature signature,
        boolean deprecated,
        boolean shared)
        implements Declaration.Type {
    @Override
    public String label() {
        return name + " interface " + call().signature() + ": " + JavaTypes.plain(result.javaType());
    }

    /** Returns the method through which Java calls a function that came from C++. Its receiver is the function. */
    public Method call() {
        String function =
                pointer ? "gatun::pointer<" + cppType + ">(@this)" : "gatun::Boxed<" + cppType + ">::of(@this).value";
        return new Method(
                name,
                "call",
                Method.Kind.FUNCTION,
                cppName,
                null,
                parameters,
                result,
                new Access.Expression(function + Access.Expression.arguments(parameters.size())),
                Set.of(),
                null);
    }
}

package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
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
        CppType cppType,
        boolean pointer,
        List<Parameter> parameters,
        Crossing result,
        CppSignature signature,
        boolean deprecated,
        boolean shared)
        implements Declaration.Type {
    public FunctionType {
        cppType = cppType.stored();
    }

    /** Returns the method through which Java calls a function that came from C++. Its receiver is the function. */
    public Method call() {
        Expression function =
                Expression.support(pointer ? "pointer" : "unbox", cppType).call(Expression.self());
        Access access = new Access.Evaluate(function.call(Expression.allArguments()));
        return new Method(name, "call", Method.Kind.FUNCTION, cppName, null, parameters, result, access, Set.of());
    }
}

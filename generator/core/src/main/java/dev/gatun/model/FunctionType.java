package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    @Override
    public FunctionType asDeprecated() {
        return new FunctionType(name, cppName, cppType, pointer, parameters, result, signature, true, shared);
    }

    /** Returns the method through which Java calls a function that came from C++. Its receiver is the function. */
    public Method call() {
        Expression function =
                Expression.support(pointer ? "pointer" : "unbox", cppType).call(Expression.self());
        int last = parameters.size() - 1;
        Access access = new Access.Evaluate(
                parameters.size() == signature.parameters().size()
                        ? function.call(Expression.allArguments())
                        : new Expression.Call(
                                Expression.supportIn("variadic", "call_with_text"),
                                Stream.concat(
                                                Stream.of(function, Expression.argument(last)),
                                                IntStream.range(0, last).mapToObj(Expression::argument))
                                        .toList()));
        return new Method(name, "call", Method.Kind.FUNCTION, cppName, null, parameters, result, access, Set.of());
    }
}

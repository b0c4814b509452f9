package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Exposure;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

    /** Returns a name for one that has no typedef, after the class, the member and the parameter that take it. */
    public static String nameAfter(String owner, String member, String parameter) {
        String name = Stream.of(owner, member, parameter.matches("value|arg\\d+") ? "" : parameter)
                .flatMap(part -> Stream.of(part.split("[_.]", -1)))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        return name.matches("(?i).*(callback|function|handler)") ? name : name + "Callback";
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

    /** Returns whether it is the same in Java as another, which has more parameters that are const. */
    public boolean isMutableTwinOf(FunctionType other) {
        return pointer == other.pointer
                && result.equals(other.result)
                && call().parameterTypes().equals(other.call().parameterTypes())
                && constants() < other.constants();
    }

    private long constants() {
        return parameters.stream()
                .filter(each -> each.crossing().exposure() == Exposure.CONSTANT)
                .count();
    }
}

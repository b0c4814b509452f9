package dev.gatun.map.members;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Function.Trait;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.ClassName;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.JavaBuiltins;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.Suffixes;
import dev.gatun.map.types.Types;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The name that a function asks for: its own, the one that a preset gives it, or a word for its operator. */
record FunctionNames(Types types) {
    record Wish(String text, Callable.NameSource source) {
        static Wish given(String text) {
            return new Wish(text, Callable.NameSource.HEADER);
        }

        static Wish own(String text) {
            return new Wish(text, Callable.NameSource.GATUN);
        }
    }

    /** Returns the name; {@code siblings} are the other functions of its scope. */
    Wish of(Function function, List<Function> siblings) throws Unmappable {
        // One with no fixed parameter could not read its arguments, and only stands in for a function that is absent.
        if (function.is(Trait.VARIADIC)
                && (function.is(Trait.VIRTUAL) || function.parameters().isEmpty())) {
            throw new Unmappable(Unbound.Reason.VARIADIC, "it is virtual, or has no fixed parameter");
        }
        if (function.is(Trait.RVALUE_ONLY)) {
            throw new Unmappable(Unbound.Reason.NO_JAVA_FORM, "it is &&-qualified, and would empty the object");
        }
        List<Directive> renames = types.directives().about(Directive.Kind.RENAME, function);
        if (!renames.isEmpty()) {
            return Wish.given(renames.getFirst().values().getFirst());
        }
        if (function.kind() == Function.Kind.CONVERSION) {
            return Wish.own("as"
                    + (function.result().bare() instanceof Builtin number && number.isArithmetic()
                            ? JavaNames.camel(JavaBuiltins.primitive(number).keyword())
                            : types.names().part(function.result().bare())));
        }
        String suffix = function.undeduced().stream()
                .map(argument -> "_" + Suffixes.ofArgument(argument, types.names()))
                .collect(Collectors.joining());
        String symbol = function.operatorSymbol();
        if (symbol.isEmpty()) {
            return Wish.given(function.name().simple() + suffix);
        }
        boolean hasNot = symbol.equals("~") && yieldsToNot(function, siblings);
        return Wish.own(Operators.name(
                        symbol,
                        function.parameters().size() + (function.kind() == Function.Kind.METHOD ? 1 : 0),
                        hasNot)
                + suffix);
    }

    /** Returns whether an {@code operator~} leaves the name {@code not} to an {@code operator!}. */
    private boolean yieldsToNot(Function function, List<Function> siblings) {
        String owner = function.kind() == Function.Kind.METHOD
                ? Optional.ofNullable(function.name().outer())
                        .flatMap(types.names()::of)
                        .map(ClassName::qualified)
                        .orElse("")
                : "";
        return types.names().pins().methods(owner, function.display()).stream()
                .findFirst()
                .map(earlier -> !earlier.askedFor().equals("not"))
                .orElseGet(() -> siblings.stream()
                        .anyMatch(other -> other.name().simple().equals("operator!")
                                && operands(other).equals(operands(function))));
    }

    private static List<CppType> operands(Function function) {
        return function.parameterTypes().stream().map(CppType::bare).toList();
    }
}

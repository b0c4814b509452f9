package dev.gatun.map;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Origin;
import dev.gatun.crossing.Crossing;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Something in C++ that Java can call, before it has overloads or a settled name. */
final class Callable {
    /** How strong its claim to its name is. */
    enum Standing {
        OWN,
        /** It is brought from a further base, and yields to what the Java superclass has. */
        FROM_BASE,
        /** It is bound only if nothing else has its signature. */
        LAST_RESORT
    }

    final String owner;
    final String name;
    final Method.Kind kind;
    final String display;
    final Origin origin;
    final List<Function.Parameter> parameters = new ArrayList<>();
    final Set<Method.Flag> flags = EnumSet.noneOf(Method.Flag.class);

    CppType result = Builtin.VOID;
    IntFunction<Access> access = arity -> new Access.Restricted();
    int defaults;
    Standing standing = Standing.OWN;

    /** Whether its failure is not worth reporting, because no one declared it. */
    boolean quiet;

    List<String> namespaces = List.of();

    /** Another name that it also takes if that is free. */
    String alias = "";

    @Nullable
    Crossing receiver;

    @Nullable
    Function function;

    @Nullable
    Overriding overriding;

    /** Set where the result's type does not say how it crosses. */
    @Nullable
    Crossing fixedResult;

    /** Changes the forms of the parameter at each index. */
    BiFunction<Integer, Forms, Forms> restrict = (index, forms) -> forms;

    Callable(String owner, String name, Method.Kind kind, String display, Origin origin) {
        this.owner = owner;
        this.name = name;
        this.kind = kind;
        this.display = display;
        this.origin = origin;
        if (origin.deprecated()) {
            flags.add(Method.Flag.DEPRECATED);
        }
    }

    Callable on(@Nullable Crossing object) {
        receiver = object;
        return this;
    }

    Callable taking(String parameter, CppType type) {
        parameters.add(new Function.Parameter(parameter, type, type.display()));
        return this;
    }

    Callable giving(CppType type, String expression) {
        result = type;
        access = arity -> new Access.Expression(expression);
        return this;
    }

    /** Makes it evaluate {@code expression} and return its receiver, if it has one. */
    Callable doing(String expression) {
        return (receiver == null ? this : with(Method.Flag.RETURNS_THIS)).giving(Builtin.VOID, expression);
    }

    Callable with(Method.Flag... more) {
        flags.addAll(List.of(more));
        return this;
    }

    Callable quietly() {
        quiet = true;
        return this;
    }

    void restrictAll(UnaryOperator<Forms> change) {
        restrict = (index, forms) -> change.apply(forms);
    }

    List<CppType> types(int arity) {
        return parameters.subList(0, arity).stream()
                .map(Function.Parameter::type)
                .toList();
    }

    boolean is(Function.Trait trait) {
        return function != null && function.is(trait);
    }
}

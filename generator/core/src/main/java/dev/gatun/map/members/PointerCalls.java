package dev.gatun.map.members;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Types;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the callables that call the function which a field or a variable points to. They get all the forms of a function. */
record PointerCalls(Types types) {
    /** Returns those of a variable that lies at {@code place}, as members of {@code owner} or as global ones. */
    List<Callable> of(Variable variable, @Nullable Named owner, Expression place) throws Unmappable {
        CppType.Signature signature = variable.function().orElse(null);
        if (signature == null
                || variable.isMacro()
                || variable.parameters().size() != signature.parameters().size()) {
            return List.of();
        }
        List<String> macros = owner == null
                ? types.declarations().renames().getOrDefault(variable.name().simple(), List.of())
                : List.of();
        boolean isEntry = types.names().tables().isEntry(variable);
        boolean besideAccessors = macros.isEmpty() && !isEntry;
        if (besideAccessors && looksLikeAccessor(signature)) {
            return List.of();
        }
        List<Callable> calls = new ArrayList<>();
        for (String name : macros.isEmpty() ? List.of(Variables.cppName(variable, types)) : macros) {
            calls.add(call(variable, signature, owner, name, place)
                    // A bare null goes to the setter.
                    .withIf(
                            besideAccessors
                                    && signature.parameters().size() == 1
                                    && !(signature.parameters().getFirst() instanceof Builtin),
                            Method.Flag.YIELDS)
                    .quiet(besideAccessors)
                    .build());
        }
        return calls;
    }

    /** Returns whether a call could be taken for one of the getter, or of the setter. */
    private static boolean looksLikeAccessor(CppType.Signature signature) {
        List<CppType> parameters = signature.parameters();
        return parameters.isEmpty()
                || (parameters.size() == 1
                        && (signature.variadic()
                                || signature.result() instanceof CppType.Reference
                                || parameters.getFirst() instanceof CppType.Pointer(CppType.Signature _)));
    }

    private Callable.Builder call(
            Variable variable, CppType.Signature signature, @Nullable Named owner, String name, Expression place)
            throws Unmappable {
        // The lifetime rules are to see a function of C, whose first object is the likeliest holder.
        Function function = new Function(
                new Name(variable.name().namespaces(), variable.name().outer(), name),
                Function.Kind.FREE,
                List.of(),
                List.of(),
                signature.result(),
                variable.parameters(),
                variable.parameters().size(),
                signature.variadic() ? Set.of(Function.Trait.VARIADIC) : Set.of(),
                "",
                variable.origin());
        Callable.Builder call = Callable.builder(
                        owner == null ? "" : types.javaName(owner).path(),
                        name,
                        variable.isField() ? Method.Kind.INSTANCE : Method.Kind.STATIC,
                        function.display(),
                        variable.origin())
                .namedBy(Callable.NameSource.HEADER)
                .declaredAs(function, null)
                .giving(
                        signature.result(),
                        Expression.support("callable").call(place).call(Expression.allArguments()));
        variable.parameters().stream().map(Input::of).forEach(call::taking);
        if (owner == null) {
            return call.global(variable.name().namespaces());
        }
        return variable.isField()
                ? call.on(types.instance(CppType.constant(owner), Instance.Mode.REFERENCE))
                        .with(Method.Flag.ARGUMENTS_HOLD)
                : call;
    }
}

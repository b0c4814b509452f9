package dev.gatun.map.lifetimes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Text;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Text that the caller must free is copied to a {@code String} and freed, if a directive says how. */
public record OwnedTexts(Types types) implements Pass {
    private static final Set<CppType> CHARACTERS = Set.of(Builtin.CHAR, Builtin.UNSIGNED_CHAR);

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        List<Directive> said = types.directives().about(Directive.Kind.OWNED_TEXT, function);
        if (said.isEmpty()) {
            return;
        }
        if (!(function.result().bare() instanceof CppType.Pointer(CppType target)
                && CHARACTERS.contains(target.unqualified()))) {
            throw new InputException("Java cannot own the text of " + function.display() + ": it returns "
                    + function.result().display() + ", which is no pointer to characters");
        }
        List<String> path = List.of(
                said.getFirst().values().stream().findFirst().orElse("free").split("::", -1));
        Expression free = new Expression.Global(path.subList(0, path.size() - 1), Identifier.of(path.getLast()));
        // An override could not allocate its text as the caller expects.
        callable.overriding(null)
                .withIf(function.is(Function.Trait.VIRTUAL), Method.Flag.SEALED)
                .resultAs(new Maybe(
                        Maybe.Form.NULLABLE, new Text(false, false), Named.standard("optional", StandardTypes.STRING)))
                .evaluating(
                        call -> Expression.supportIn("owned_text", "owned_text").call(call, free));
    }
}

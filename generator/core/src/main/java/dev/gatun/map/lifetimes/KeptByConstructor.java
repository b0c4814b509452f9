package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a constructor does besides keeping its arguments: {@code Widget(Widget* parent)} may give the new object to
 * its parent, and {@code Sink(float* out)} may write to its argument later.
 */
public record KeptByConstructor(Types types) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.kind() != Function.Kind.CONSTRUCTOR || !(receiver instanceof Named made)) {
            return;
        }
        List<BodyEffect> body = types.declarations().bodies().getOrDefault(function.id(), List.of());
        callable.eachInput(input -> {
            boolean kept = function.is(Function.Trait.BOUND_TO_ARGUMENTS) || isWrittenLater(input.type(), made);
            Input marked = kept ? input.with(Parameter.Effect.KEPT) : input;
            return body.contains(BodyEffect.NOT_STORED) ? marked : new Parents(types).mark(marked, made);
        });
    }

    private boolean isWrittenLater(CppType type, Named made) {
        return type.bare() instanceof CppType.Pointer(Builtin element)
                && types.layout(made).places().stream()
                        .anyMatch(place -> !place.constant()
                                && List.of(Layout.keyOf(element), Layout.VOID).contains(place.target()));
    }
}

package dev.gatun.map.callables;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parameter of a {@link Callable}.
 *
 * @param excluded the forms that it must not have, though its type does
 * @param fixed set where its type does not say how it crosses
 * @param callScoped whether a function pointer in it is called only until the call returns
 */
public record Input(
        Function.Parameter declared,
        Set<Forms.Style> excluded,
        @Nullable Crossing fixed,
        boolean callScoped,
        Set<Parameter.Effect> effects) {
    public static Input of(Function.Parameter declared) {
        return new Input(declared, Set.of(), null, false, Set.of());
    }

    public static Input of(String name, CppType type) {
        return of(new Function.Parameter(name, type, type.display()));
    }

    public CppType type() {
        return declared.type();
    }

    public Input without(Forms.Style... styles) {
        return new Input(declared, union(excluded, List.of(styles)), fixed, callScoped, effects);
    }

    public Input declaredAs(Function.Parameter other) {
        return new Input(other, excluded, fixed, callScoped, effects);
    }

    public Input withOneForm() {
        return without(Forms.Style.values());
    }

    public Input crossingAs(Crossing crossing) {
        return new Input(declared, excluded, crossing, callScoped, effects);
    }

    public Input asCallScoped() {
        return new Input(declared, excluded, fixed, true, effects);
    }

    public boolean is(Parameter.Effect effect) {
        return effects.contains(effect);
    }

    public Input with(Parameter.Effect... more) {
        return new Input(declared, excluded, fixed, callScoped, union(effects, List.of(more)));
    }

    public Input withoutEffects() {
        return new Input(declared, excluded, fixed, callScoped, Set.of());
    }

    /** Returns the forms that it has, of those that its type does. */
    public Forms restrict(Forms forms) {
        Forms left = forms.without(excluded);
        return callScoped ? left.map(each -> each instanceof Lambda lambda ? lambda.callScoped() : each) : left;
    }

    private static <T> Set<T> union(Set<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
    }
}

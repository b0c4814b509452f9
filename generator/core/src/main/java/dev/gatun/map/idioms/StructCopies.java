package dev.gatun.map.idioms;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@code Foo.copyOf(foo)} of the copy constructor that C++ gives a struct of C. In JavaCPP, {@code new Foo(foo)} is the
 * same struct again, so neither meaning may be assumed.
 *
 * @param casts whether the whole library looks like C, or is bound as JavaCPP would
 */
public record StructCopies(Types types, boolean casts) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (function.kind() == Function.Kind.CONSTRUCTOR
                && receiver instanceof Named type
                && function.parameters().size() == 1
                && function.parameterTypes().getFirst().bare().equals(type)
                && isOfC(type)) {
            callable.asFactory(Method.COPY_OF);
        }
    }

    private boolean isOfC(Named type) {
        return (casts || types.declarations().tagNames().containsKey(type))
                && !type.isInstantiated()
                && types.classes().isTrivial(type)
                && !types.classes().isOverridable(type)
                && types.classes().get(type).is(CppClass.Trait.IN_SCOPE)
                && types.classes().bases(type).isEmpty()
                && types.declarations().membersOf(type).functions().stream()
                        .allMatch(each -> each.is(Function.Trait.IMPLICIT));
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides what a constructor does besides keeping its arguments: {@code Widget(Widget* parent)} may give the new object to
 * its parent, and {@code Sink(float* out)} may write to its argument later.
 */
public record KeptByConstructor(Types types) {
    public Callable.Builder apply(Function constructor, Named made, Callable.Builder callable) {
        List<BodyEffect> body = types.declarations().bodies().getOrDefault(constructor.id(), List.of());
        return callable.eachInput(input -> {
            boolean kept = constructor.is(Function.Trait.BOUND_TO_ARGUMENTS) || isWrittenLater(input.type(), made);
            Input marked = kept ? input.with(Parameter.Effect.KEPT) : input;
            return body.contains(BodyEffect.NOT_STORED)
                    ? marked
                    : mutableObject(input.type())
                            .map(parent -> asParent(marked, parent, made))
                            .orElse(marked);
        });
    }

    private boolean isWrittenLater(CppType type, Named made) {
        return type.bare() instanceof CppType.Pointer(Builtin element)
                && types.layout(made).places().stream()
                        .anyMatch(place -> !place.constant()
                                && List.of(Layout.keyOf(element), Layout.VOID).contains(place.target()));
    }

    private Input asParent(Input input, Named parent, Named made) {
        Set<String> family = family(made).map(Layout::keyOf).collect(Collectors.toSet());
        Layout layout = types.layout(parent);
        Set<String> targets = layout.places().stream().map(Layout.Place::target).collect(Collectors.toSet());
        // Where the inside is hidden, only the nodes of one tree count: a database need not know its statements.
        boolean oneTree = targets.contains(Layout.ANYTHING)
                && input.type().bare() instanceof CppType.Pointer
                && family(parent)
                        .anyMatch(base -> family.contains(Layout.keyOf(base))
                                && types.classes().get(base).is(CppClass.Trait.VIRTUAL_DESTRUCTOR));
        // A copy from a non-const reference makes a sibling.
        boolean copies = parent.equals(made) && !(input.type().bare() instanceof CppType.Pointer);
        if (copies || (!oneTree && targets.stream().noneMatch(family::contains))) {
            return input;
        }
        Input marked = input.with(Parameter.Effect.PARENT);
        return layout.deleted().stream().anyMatch(family::contains)
                ? marked.with(Parameter.Effect.DELETES_CHILD)
                : marked;
    }

    private Optional<Named> mutableObject(CppType type) {
        CppType target = type.bare() instanceof CppType.Pointer(CppType pointee)
                ? pointee
                : type instanceof CppType.Reference reference && reference.isMutable()
                        ? reference.target()
                        : Builtin.VOID;
        return target instanceof CppType.Const
                ? Optional.empty()
                : types.asClass(target).filter(types.declarations().classes()::containsKey);
    }

    private Stream<Named> family(Named type) {
        return Stream.concat(Stream.of(type), types.classes().ancestors(type).stream());
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the arguments that come to point to a new object or to the receiver, as a parent does to its child. */
record Parents(Types types) {
    /** Takes an input of a function that may hand {@code this} out. */
    Input mark(Input input, Named child) {
        return mutableObject(input.type())
                .map(parent -> asParent(input, parent, child))
                .orElse(input);
    }

    private Input asParent(Input input, Named parent, Named child) {
        Set<String> family = family(child).map(Layout::keyOf).collect(Collectors.toSet());
        Layout layout = types.layout(parent);
        Set<String> targets = layout.places().stream().map(Layout.Place::target).collect(Collectors.toSet());
        // Where the inside is hidden, only the nodes of one tree count: a database need not know its statements.
        boolean oneTree = targets.contains(Layout.ANYTHING)
                && input.type().bare() instanceof CppType.Pointer
                && family(parent)
                        .anyMatch(base -> family.contains(Layout.keyOf(base))
                                && types.classes().get(base).is(CppClass.Trait.VIRTUAL_DESTRUCTOR));
        // A copy from a non-const reference makes a sibling.
        boolean copies = parent.equals(child) && !(input.type().bare() instanceof CppType.Pointer);
        if (copies || (!oneTree && targets.stream().noneMatch(family::contains))) {
            return input;
        }
        Input marked = input.with(Parameter.Effect.PARENT);
        return layout.deleted().stream().anyMatch(family::contains)
                ? marked.with(Parameter.Effect.DELETES_CHILD)
                : marked;
    }

    Optional<Named> mutableObject(CppType type) {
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

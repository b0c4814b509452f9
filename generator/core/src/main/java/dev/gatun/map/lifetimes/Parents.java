package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the arguments that come to point to a new object or to the receiver, as a parent does to its child. */
record Parents(Types types) {
    /** Returns {@code input}, which is that of an argument of a function that may hand {@code this} out, with its marks. */
    Input mark(Input input, Argument given, Named child) {
        return given.isMutableObject() ? asParent(input, given.object().orElseThrow(), child) : input;
    }

    private Input asParent(Input input, Named parent, Named child) {
        Set<String> family = Argument.family(child, types);
        Layout layout = types.layout(parent);
        Set<String> targets = layout.places().stream().map(Layout.Place::target).collect(Collectors.toSet());
        // Where the inside is hidden, only the nodes of one tree count: a database need not know its statements.
        boolean oneTree = targets.contains(Layout.ANYTHING)
                && input.type().bare() instanceof CppType.Pointer
                && Stream.concat(Stream.of(parent), types.classes().ancestors(parent).stream())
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
}

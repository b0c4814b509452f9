package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.types.Types;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One input of a function, as the lifetime rules see it.
 *
 * @param index its place among the callable's inputs
 * @param object the class that it points or refers to
 */
record Argument(int index, Input input, BodyEffect body, Offer offer, Optional<Named> object) {
    static List<Argument> of(Function function, Callable.Builder callable, Types types) {
        List<Input> inputs = callable.inputs();
        // A free operator's first parameter may have become the receiver.
        int skipped = Math.max(0, function.parameters().size() - inputs.size());
        return IntStream.range(0, inputs.size())
                .mapToObj(i -> {
                    Input input = inputs.get(i);
                    BodyEffect body = types.declarations().effectOf(function, i + skipped);
                    Offer offer = Offer.of(input.type(), types, body != BodyEffect.UNKNOWN);
                    return new Argument(i, input, body, offer, objectBehind(input.type(), types));
                })
                .toList();
    }

    static Optional<Named> objectBehind(CppType type, Types types) {
        return types.asClass(targetOf(type)).filter(types.declarations().classes()::containsKey);
    }

    private static CppType targetOf(CppType type) {
        if (type.bare() instanceof CppType.Pointer(CppType target)) {
            return target;
        }
        return type instanceof CppType.Reference reference && !reference.rvalue() ? reference.target() : Builtin.VOID;
    }

    /** Returns the keys of a class and of its bases. */
    static Set<String> family(Named type, Types types) {
        return Stream.concat(Stream.of(type), types.classes().ancestors(type).stream())
                .map(Layout::keyOf)
                .collect(Collectors.toSet());
    }

    CppType type() {
        return input.type();
    }

    String name() {
        return input.declared().name();
    }

    boolean isPointer() {
        return type().bare() instanceof CppType.Pointer;
    }

    boolean isConstant() {
        return targetOf(type()) instanceof CppType.Const;
    }

    boolean isMutableObject() {
        return object.isPresent() && !isConstant();
    }

    boolean isFunctionPointer() {
        return type().bare() instanceof CppType.Pointer(CppType.Signature _);
    }

    /** Returns whether it is a pointer to numbers, to characters or to {@code void}, or a view of characters. */
    boolean isMemory() {
        return isPointer()
                ? targetOf(type()).unqualified() instanceof Builtin
                : StandardTypes.isStringView(type().bare());
    }

    boolean isWritableMemory() {
        return isMemory() && isPointer() && !isConstant();
    }

    boolean isVoidPointer() {
        return isPointer() && targetOf(type()).unqualified() == Builtin.VOID;
    }

    boolean isText() {
        return StandardTypes.isString(type().bare())
                || StandardTypes.isStringView(type().bare())
                || type().bare().equals(new CppType.Pointer(CppType.constant(Builtin.CHAR)));
    }

    /** Returns whether a body or an attribute says that nothing stores it. */
    boolean isOnlyUsed() {
        return body == BodyEffect.NOT_STORED || body == BodyEffect.NOT_ESCAPING;
    }

    /** Returns whether a class could write to this memory later, through one of these places. */
    boolean isWritableFrom(Set<Layout.Place> places) {
        String element = Layout.keyOf(targetOf(type()));
        return isWritableMemory()
                && places.stream()
                        .filter(place -> !place.constant() && !Layout.isOfClass(place.target()))
                        .anyMatch(place -> place.target().equals(element)
                                || place.target().equals(Layout.VOID)
                                || isVoidPointer());
    }
}

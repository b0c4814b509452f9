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
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which arguments a function keeps after it returns. {@code setListener(Listener*)} keeps its argument if the class
 * has a {@code Listener*} somewhere in it, unless the headers show a body that does not store it.
 */
public record KeptByReceiver(Types types) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        // A preset that lists what a function keeps knows better than the layout does.
        if (function.kind() == Function.Kind.CONSTRUCTOR
                || !types.directives()
                        .parametersNamed(Directive.Kind.KEPT_PARAMETER, function)
                        .isEmpty()
                || receiver instanceof CppType.Const) {
            return;
        }
        Optional<Layout> layout =
                Optional.ofNullable(receiver).flatMap(types::asClass).map(types::layout);
        Set<Layout.Place> places = layout.map(Layout::places).orElse(Set.of());
        Set<String> deleted = layout.map(Layout::deleted).orElse(Set.of());
        List<BodyEffect> body = types.declarations().bodies().getOrDefault(function.id(), List.of());
        boolean hidden = function.is(Function.Trait.VIRTUAL)
                || places.stream().map(Layout.Place::target).anyMatch(Set.of(Layout.ANYTHING, Layout.VOID)::contains);
        callable.eachInput(input -> {
            int index = function.parameters().indexOf(input.declared());
            if (index < 0) {
                return input;
            }
            BodyEffect effect = index < body.size() ? body.get(index) : BodyEffect.UNKNOWN;
            if (effect == BodyEffect.NOT_STORED || input.effects().contains(Parameter.Effect.VIEWED)) {
                return input;
            }
            Input marked = effectOn(input.type(), places, effect, receiver != null, hidden)
                    .map(input::with)
                    .map(kept -> isDeleted(kept.type(), deleted) ? kept.with(Parameter.Effect.DELETED) : kept)
                    .orElse(input);
            if (receiver == null) {
                return index > 0 && isStoredInFirst(function, input.type())
                        ? marked.with(Parameter.Effect.KEPT_BY_FIRST)
                        : marked;
            }
            // With no body to go by, only the name tells setParent(Node*) from compare(Node*).
            boolean givenThis = effect == BodyEffect.GIVEN_THIS
                    || (effect == BodyEffect.UNKNOWN && input.declared().name().equalsIgnoreCase("parent"));
            return types.asClass(receiver)
                    .filter(types.declarations().classes()::containsKey)
                    .filter(_ -> givenThis)
                    .map(child -> new Parents(types).mark(marked, child))
                    .orElse(marked);
        });
    }

    private Optional<Parameter.Effect> effectOn(
            CppType type, Set<Layout.Place> places, BodyEffect body, boolean hasReceiver, boolean hidden) {
        if (body == BodyEffect.REPLACES_FIELD
                && type.bare() instanceof CppType.Pointer(CppType target)
                && !(target instanceof CppType.Signature)) {
            return Optional.of(Parameter.Effect.SETS_FIELD);
        }
        Offer offer = Offer.of(type, types, body != BodyEffect.UNKNOWN);
        if (body == BodyEffect.STORED_FOR_GOOD && isAddress(type)) {
            return Optional.of(Parameter.Effect.KEPT);
        }
        if (isStoredItself(type, offer, places, body) || isListener(type, hasReceiver, hidden)) {
            return Optional.of(Parameter.Effect.KEPT);
        }
        if (places.stream().noneMatch(offer::hasPointerFor)) {
            return Optional.empty();
        }
        boolean isView = types.asClass(type.bare())
                .filter(types.declarations().viewElements()::containsKey)
                .isPresent();
        return Optional.of(isView ? Parameter.Effect.KEPT : Parameter.Effect.POINTERS_KEPT);
    }

    private boolean isAddress(CppType type) {
        return type.bare() instanceof CppType.Pointer(CppType target)
                ? !(target instanceof CppType.Signature)
                : type instanceof CppType.Reference reference
                        && reference.isMutable()
                        && objectBehind(type).isPresent();
    }

    /** In {@code list_append(List*, Item*)} the first parameter plays the receiver. */
    private boolean isStoredInFirst(Function function, CppType type) {
        Set<String> family = objectBehind(type).stream()
                .flatMap(this::family)
                .map(Layout::keyOf)
                .collect(Collectors.toSet());
        return type.bare() instanceof CppType.Pointer(CppType target)
                && new Parents(types)
                        .mutableObject(function.parameterTypes().getFirst()).stream()
                                .flatMap(first -> types.layout(first).places().stream())
                                .anyMatch(place -> family.contains(place.target())
                                        && (place.constant() || !(target instanceof CppType.Const)));
    }

    private boolean isDeleted(CppType type, Set<String> deleted) {
        return type.bare() instanceof CppType.Pointer
                && objectBehind(type).stream()
                        .flatMap(this::family)
                        .map(Layout::keyOf)
                        .anyMatch(deleted::contains);
    }

    /** With no body to go by, an object counts as stored only where there is a place for its class, not for a part of it. */
    private boolean isStoredItself(CppType type, Offer offer, Set<Layout.Place> places, BodyEffect body) {
        Optional<Named> object = objectBehind(type);
        if (object.isEmpty() || body != BodyEffect.UNKNOWN) {
            return places.stream().anyMatch(offer::fits);
        }
        Set<String> family = family(object.get()).map(Layout::keyOf).collect(Collectors.toSet());
        boolean copyOrRead = type instanceof CppType.Reference reference && !reference.isMutable();
        return places.stream().anyMatch(place -> family.contains(place.target()) && (place.constant() || !copyOrRead));
    }

    /** An object that Java may have subclassed is given in order to be called, often later. */
    private boolean isListener(CppType type, boolean hasReceiver, boolean hidden) {
        boolean byPointer = type.bare() instanceof CppType.Pointer;
        return objectBehind(type)
                .filter(object -> types.classes().isOverridable(object)
                        ? hasReceiver || byPointer
                        : hidden && byPointer && hasVirtualMethods(object))
                .isPresent();
    }

    private boolean hasVirtualMethods(Named type) {
        return types.classes().get(type).is(CppClass.Trait.POLYMORPHIC);
    }

    private Optional<Named> objectBehind(CppType type) {
        CppType target = type.bare() instanceof CppType.Pointer(CppType pointee)
                ? pointee
                : type instanceof CppType.Reference reference && !reference.rvalue()
                        ? reference.target()
                        : Builtin.VOID;
        return types.asClass(target).filter(types.declarations().classes()::containsKey);
    }

    private Stream<Named> family(Named type) {
        return Stream.concat(Stream.of(type), types.classes().ancestors(type).stream());
    }
}

package dev.gatun.map.lifetimes;

import dev.gatun.cpp.BodyEffect;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter.Effect;
import dev.gatun.request.Directive;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marks the arguments that a function keeps after it returns, and the objects that hold them. {@link Keeping} weighs each pair. */
public record KeptByHolders(Types types) implements Pass {
    private static final List<Effect> BY_DURATION =
            List.of(Effect.LATEST, Effect.MAY_ADD, Effect.RECENT, Effect.POINTERS_KEPT, Effect.KEPT);

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        // A preset that lists what a function keeps knows better than the layout does.
        if (function.kind() == Function.Kind.CONSTRUCTOR
                || !types.directives()
                        .parametersNamed(Directive.Kind.KEPT_PARAMETER, function)
                        .isEmpty()
                || callable.anyInput(input -> input.is(Effect.FREED)
                        || input.is(Effect.RETAINED)
                        || input.is(Effect.REMOVED)
                        || input.is(Effect.SWAPPED))) {
            return;
        }
        List<Argument> arguments = Argument.of(function, callable, types);
        Keeping keeping = new Keeping(function, Intent.of(function), arguments, types);
        List<Argument> candidates =
                arguments.stream().filter(each -> mayBeKept(each, callable)).toList();
        List<Holder> holders = Holder.of(function, keeping.intent(), receiver, arguments, types);
        boolean global = candidates.stream().anyMatch(each -> each.body() == BodyEffect.STORED_FOR_GOOD);
        if (global) {
            callable.withIf(receiver != null, Method.Flag.ARGUMENTS_HOLD);
            markGlobal(keeping, Optional.empty(), candidates, callable);
        } else if (!markHeld(keeping, holders, candidates, callable) && receiver == null) {
            markGlobal(keeping, subjectOf(keeping, holders), candidates, callable);
        }
        markIndexes(keeping, callable);
        if (receiver != null && !(receiver instanceof CppType.Const)) {
            candidates.forEach(each -> markParent(each, receiver, callable));
        }
    }

    /** What a new C handle keeps needs no other holder. */
    private static boolean mayBeKept(Argument given, Callable.Builder callable) {
        Input input = given.input();
        return !given.isOnlyUsed()
                && !input.is(Effect.VIEWED)
                && !input.is(Effect.FILLED)
                && !(input.is(Effect.RESULT_KEEPS)
                        && callable.is(Method.Flag.CREATES)
                        && given.object().isEmpty());
    }

    /** Returns whether any holder keeps anything. */
    private boolean markHeld(
            Keeping keeping, List<Holder> holders, List<Argument> candidates, Callable.Builder callable) {
        Set<Holder> used = new HashSet<>();
        for (Argument given : candidates) {
            if (given.body() == BodyEffect.REPLACES_FIELD && given.isPointer() && !given.isFunctionPointer()) {
                callable.changeInput(given.index(), input -> input.with(Effect.SETS_FIELD));
                holders.stream()
                        .filter(holder -> holder.argument().isEmpty())
                        .forEach(holder -> markDeleted(holder, given, callable));
                continue;
            }
            Set<Effect> effects = EnumSet.noneOf(Effect.class);
            for (Holder holder : holders) {
                Set<Effect> byThis = holder.is(given) ? Set.of() : keeping.by(holder, given);
                if (!byThis.isEmpty()) {
                    used.add(holder);
                    effects = strongest(effects, byThis);
                }
            }
            Effect[] chosen = effects.toArray(Effect[]::new);
            callable.changeInput(given.index(), input -> input.with(chosen));
        }
        used.forEach(holder -> holder.argument()
                .ifPresent(own -> callable.changeInput(own.index(), input -> input.with(Effect.HOLDS))));
        callable.withIf(
                callable.receiver() != null
                        && !used.isEmpty()
                        && used.stream().allMatch(holder -> holder.argument().isPresent()),
                Method.Flag.ARGUMENTS_HOLD);
        return !used.isEmpty();
    }

    private void markDeleted(Holder holder, Argument given, Callable.Builder callable) {
        if (given.object().stream()
                .flatMap(type -> Argument.family(type, types).stream())
                .anyMatch(holder.layout().deleted()::contains)) {
            callable.changeInput(given.index(), input -> input.with(Effect.DELETED));
        }
    }

    /** All the holders of a call keep an argument alike, and so for as long as any of them needs it. */
    private static Set<Effect> strongest(Set<Effect> one, Set<Effect> other) {
        return strength(other) > strength(one) ? other : one;
    }

    private static int strength(Set<Effect> effects) {
        boolean ofPointers = effects.contains(Effect.COPIED) || effects.contains(Effect.POINTERS_KEPT);
        int time = IntStream.range(0, BY_DURATION.size())
                        .filter(i -> effects.contains(BY_DURATION.get(i)))
                        .max()
                        .orElse(-1)
                + 1;
        return time == 0 || ofPointers ? time : BY_DURATION.size() + time;
    }

    /**
     * Returns the argument that a function such as {@code point_set(Point*, int)} only changes. One such as
     * {@code set_logger(Logger*)} has none, and hands its argument to the library.
     */
    private static Optional<Argument> subjectOf(Keeping keeping, List<Holder> holders) {
        Intent intent = keeping.intent();
        boolean alone = keeping.arguments().size() == 1;
        return holders.stream()
                .filter(Holder::isSubject)
                .filter(holder -> {
                    List<String> type = Intent.wordsOf(holder.type().name().simple()).stream()
                            .filter(word -> word.length() > 1)
                            .toList();
                    String last = type.isEmpty() ? "" : type.getLast();
                    Argument own = holder.argument().orElseThrow();
                    boolean named = intent.after().contains(last)
                            || (alone && !intent.before().contains(last));
                    boolean handedOver =
                            (alone && intent.registers()) || (named && (intent.registers() || !intent.starts()));
                    return own.index() == 0 && own.isMutableObject() && !handedOver && !keeping.isListener(own);
                })
                .flatMap(holder -> holder.argument().stream())
                .findFirst();
    }

    private void markGlobal(
            Keeping keeping, Optional<Argument> subject, List<Argument> candidates, Callable.Builder callable) {
        // What a function makes is a likelier holder than the library.
        boolean makes = callable.is(Method.Flag.CREATES) || callable.anyInput(input -> input.is(Effect.RESULT_KEEPS));
        for (Argument given : candidates) {
            boolean shown = given.body() == BodyEffect.STORED_FOR_GOOD;
            boolean isHandle = given.object().filter(types::isOpaque).isPresent();
            if (shown || (subject.isEmpty() && !makes && !isHandle)) {
                callable.changeInput(
                        given.index(),
                        input -> input.with(keeping.byLibrary(given).toArray(Effect[]::new)));
            }
        }
    }

    private static void markIndexes(Keeping keeping, Callable.Builder callable) {
        List<Input> inputs = callable.inputs();
        for (Argument key : keeping.arguments()) {
            if (!inputs.get(key.index()).is(Effect.HOLDS)
                    && keeping.arguments().stream()
                            .anyMatch(given -> given.index() != key.index()
                                    && inputs.get(given.index()).is(Effect.LATEST)
                                    && keeping.isIndexOf(key, given))) {
                callable.changeInput(key.index(), input -> input.with(Effect.INDEX));
            }
        }
    }

    /** With no body to go by, only the name tells {@code setParent(Node*)} from {@code compare(Node*)}. */
    private void markParent(Argument given, CppType receiver, Callable.Builder callable) {
        if (given.body() == BodyEffect.GIVEN_THIS
                || (given.body() == BodyEffect.UNKNOWN && given.name().equalsIgnoreCase("parent"))) {
            types.asClass(receiver)
                    .filter(types.declarations().classes()::containsKey)
                    .ifPresent(child ->
                            callable.changeInput(given.index(), input -> new Parents(types).mark(input, given, child)));
        }
    }
}

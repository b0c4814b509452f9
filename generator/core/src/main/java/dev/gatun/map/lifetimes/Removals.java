package dev.gatun.map.lifetimes;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter.Effect;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Marks the calls that take back what a holder was given: {@code removeListener(x)}, {@code clearListeners()} and {@code swap}.
 *
 * @param addedNouns those of all the functions that add
 */
public record Removals(Types types, Set<String> addedNouns) implements Pass {
    public Removals(Types types) {
        this(
                types,
                types.declarations()
                        .functions()
                        .map(Intent::of)
                        .filter(Intent::adds)
                        .map(Intent::noun)
                        .collect(Collectors.toSet()));
    }

    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        Intent intent = Intent.of(function);
        if (function.kind() == Function.Kind.CONSTRUCTOR || !(intent.removes() || intent.swaps())) {
            return;
        }
        List<Argument> objects = Argument.of(function, callable, types).stream()
                .filter(each -> each.object().isPresent())
                .toList();
        // With no receiver, a lone object is either the holder of a clear, or what the library gives up.
        boolean all = intent.verb().equals("clear") || intent.after().contains("all");
        boolean firstHolds = receiver == null && !objects.isEmpty() && (all || objects.size() > 1);
        List<Argument> given = objects.subList(firstHolds ? 1 : 0, objects.size());
        Optional<Named> holder = firstHolds
                ? objects.getFirst().object()
                : Optional.ofNullable(receiver).flatMap(types::asClass);
        boolean marked;
        if (intent.swaps()) {
            marked = given.size() == 1
                    && given.getFirst().object().equals(holder)
                    && given.getFirst().offer().carriesPointers();
            if (marked) {
                callable.changeInput(given.getFirst().index(), input -> input.with(Effect.SWAPPED));
            }
        } else if (all) {
            // A bare clear() may well leave the listeners.
            marked = callable.inputs().size() == (firstHolds ? 1 : 0)
                    && !intent.after().isEmpty()
                    && addedNouns.contains(intent.noun());
            callable.withIf(marked, Method.Flag.REMOVES_ALL);
        } else {
            // With two, as in disconnect(sender, receiver), either may stay connected to others.
            marked = given.size() == 1
                    && !types.isOpaque(given.getFirst().object().orElseThrow())
                    && (given.getFirst().isPointer()
                            || !given.getFirst().isConstant()
                            || !types.classes()
                                    .isCopyable(given.getFirst().object().orElseThrow()));
            if (marked) {
                callable.changeInput(given.getFirst().index(), input -> input.with(Effect.REMOVED));
            }
        }
        if (marked && firstHolds) {
            callable.changeInput(objects.getFirst().index(), input -> input.with(Effect.HOLDS));
        }
    }
}

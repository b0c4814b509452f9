package dev.gatun.map.lifetimes;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Layout;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Pass;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks the functions that make objects and those that free C handles, and the parameters that a call fills in. */
public record Creators(Types types, FreeFunctions free) implements Pass {
    @Override
    public void apply(Function function, @Nullable CppType receiver, Callable.Builder callable) {
        if (free.frees(function) || free.retains(function)) {
            callable.eachInput(input -> input.with(free.frees(function) ? Effect.FREED : Effect.RETAINED))
                    .withIf(free.closes(function), Method.Flag.CLOSES);
            return;
        }
        if (function.kind() == Function.Kind.CONSTRUCTOR) {
            return;
        }
        List<Named> created = free.created(function);
        callable.withIf(!created.isEmpty() && !callable.ownsResult(), Method.Flag.CREATES)
                .eachInput(input -> filledWith(input, types).isPresent() ? input.with(Effect.FILLED) : input);
    }

    /** Returns the type that an out-parameter comes to point to: a class, or raw memory that may lie in another argument. */
    static Optional<CppType> filledWith(Input input, Types types) {
        CppType cell = input.type() instanceof CppType.Reference reference && !reference.rvalue()
                ? reference.target()
                : input.type().unqualified() instanceof CppType.Pointer(CppType target) ? target : Builtin.VOID;
        if (cell instanceof Named smart) {
            return types.registry().ofValue(smart).flatMap(mapping -> mapping.ownedObject(smart));
        }
        boolean isList = input.declared().written().contains("[")
                || input.declared().name().equals("argv");
        boolean isMessage = input.declared().name().matches("(?i).*(err|msg|message)(?!.*(pos|loc)).*");
        return cell instanceof CppType.Pointer(CppType target)
                        && !isList
                        && (types.asClass(target).isPresent()
                                || (Layout.keyOf(target).equals(Layout.BYTES) && !isMessage))
                ? Optional.of(target)
                : Optional.empty();
    }

    /** Returns whether the name of a parameter suggests memory that an object goes on working in. */
    static boolean isNamedAsStorage(String parameter) {
        return Intent.wordsOf(parameter).stream()
                        .anyMatch(Set.of("buf", "buffer", "data", "mem", "memory", "pixels")::contains)
                && !parameter.toLowerCase(Locale.ROOT).contains("user");
    }
}

package dev.gatun.map.members;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Interfaces;
import dev.gatun.map.types.Types;
import dev.gatun.model.Access;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Method;
import dev.gatun.model.Overriding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Declares the virtual methods of a class that Java may subclass, inherited ones too, so that {@code super} can bypass the peer. */
record VirtualMethods(Crossings crossings, Functions functions, Report report) {
    private record Declared(Function function, Named by) {}

    /** Adds them, and returns their C++ signatures. */
    Set<String> add(Named type, List<Callable> into) {
        Types types = crossings.types();
        Map<String, List<Declared>> virtuals = new LinkedHashMap<>();
        for (Named declarer : Stream.concat(Stream.of(type), types.classes().ancestors(type).stream())
                .toList()) {
            for (Function function : types.declarations().membersOf(declarer).functions()) {
                if (function.is(Function.Trait.VIRTUAL)) {
                    virtuals.computeIfAbsent(function.signature(), _ -> new ArrayList<>())
                            .add(new Declared(function, declarer));
                }
            }
        }
        virtuals.values().forEach(declarations -> into.addAll(callables(type, declarations)));
        return virtuals.keySet();
    }

    private List<Callable> callables(Named type, List<Declared> declarations) {
        Classes classes = crossings.types().classes();
        Declared last = declarations.stream()
                .filter(one -> declarations.stream()
                        .noneMatch(other -> classes.ancestors(other.by()).contains(one.by())))
                .findFirst()
                .orElseThrow();
        Declared called = declarations.stream()
                .filter(one -> one.function().isPublic())
                .findFirst()
                .orElse(last);
        Function function = last.function();
        boolean isPublic = called.function().isPublic();
        boolean overridable = function.is(Function.Trait.PURE) || !function.is(Function.Trait.PRIVATE);
        if (!overridable && !isPublic) {
            return List.of();
        }
        List<Callable.Builder> callables = functions.member(called.function(), type, called.by()).stream()
                .map(callable -> callable.toBuilder()
                        .quiet(callable.quiet() || !called.by().equals(type)))
                .toList();
        if (!callables.isEmpty() && overridable) {
            Optional<Overriding> overriding = overriding(last);
            if (overriding.isEmpty() && !isPublic) {
                return List.of();
            }
            Callable.Builder method =
                    callables.getFirst().withIf(function.is(Function.Trait.NOEXCEPT), Method.Flag.NOEXCEPT);
            overriding.ifPresent(method::overriding);
            if (!isPublic) {
                method.with(Method.Flag.PROTECTED).reaching(new Access.Restricted());
            }
        }
        return callables.stream().map(Callable.Builder::build).toList();
    }

    private Optional<Overriding> overriding(Declared last) {
        Function function = last.function();
        try {
            Interfaces.requireReturnable(function.result(), crossings.result(function.result()));
            return Optional.of(new Overriding(
                    function.name().simple(),
                    new CppSignature(function.result(), function.parameterTypes()),
                    function.is(Function.Trait.CONST),
                    function.is(Function.Trait.LVALUE_ONLY),
                    function.is(Function.Trait.PURE) ? null : last.by()));
        } catch (Unmappable e) {
            report.add(function.origin(), "overriding " + function.display(), e.reason(), e.detail());
            return Optional.empty();
        }
    }
}

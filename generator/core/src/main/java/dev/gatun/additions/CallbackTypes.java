package dev.gatun.additions;

import dev.gatun.crossing.Lambda;
import dev.gatun.model.Addition;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what functional interfaces get: twins for raw text, and supertypes that keep a lambda unambiguous. */
final class CallbackTypes {
    private final MergedApi api;
    private final Map<String, FunctionType> functions;
    private final List<Method> takers;

    CallbackTypes(MergedApi api) {
        this.api = api;
        functions = api.all(FunctionType.class).collect(Collectors.toMap(FunctionType::name, type -> type));
        takers = api.all(Method.class)
                .filter(method -> method.crossings().anyMatch(Lambda.class::isInstance))
                .toList();
    }

    Stream<Addition> all() {
        List<Addition> all = new ArrayList<>();
        functions.values().stream()
                .filter(type -> type.parameters().stream().anyMatch(Parameter::isLentText))
                .forEach(type -> all.add(new Addition.OfType(type.name(), Addition.Kind.RAW)));
        takers.stream()
                .collect(Collectors.groupingBy(method -> List.of(
                        method.owner(), method.name(), method.parameters().size())))
                .values()
                .forEach(overloads -> addConstTwins(overloads, all));
        return all.stream();
    }

    /** Of two interfaces that differ only in const, one extends the other, so that a lambda which fits both is not ambiguous. */
    private void addConstTwins(List<Method> overloads, List<Addition> into) {
        for (Method one : overloads) {
            for (Method other : overloads) {
                for (int i = 0; i < one.parameters().size(); i++) {
                    FunctionType mutable = functionOf(one.parameters().get(i));
                    FunctionType constant = functionOf(other.parameters().get(i));
                    if (mutable != null && constant != null && mutable.isMutableTwinOf(constant)) {
                        into.add(new Addition.Supertype(mutable.name(), constant.javaType()));
                    }
                }
            }
        }
    }

    private @Nullable FunctionType functionOf(Parameter parameter) {
        return parameter.crossing() instanceof Lambda lambda
                        && lambda.javaType().isOwn()
                ? functions.get(lambda.javaType().path())
                : null;
    }

    /** Any function pointer can be made from an address, and from one with no parameters, which is how C hands out any function. */
    Stream<Addition> casts() {
        List<FunctionType> untyped = api.all(Method.class)
                .flatMap(method -> method.result() instanceof Lambda lambda
                                && !method.parameters().isEmpty()
                        ? Stream.ofNullable(functions.get(lambda.javaType().path()))
                        : Stream.empty())
                .filter(type -> type.pointer() && type.parameters().isEmpty())
                .distinct()
                .toList();
        return Stream.concat(
                untyped.stream().map(type -> new Addition.Supertype(type.name(), Addition.ANY_FUNCTION)),
                functions.values().stream()
                        .filter(FunctionType::pointer)
                        .flatMap(type -> Stream.of(Addition.Kind.WRAP, Addition.Kind.WRAP_FUNCTION)
                                .filter(kind -> kind == Addition.Kind.WRAP || !untyped.isEmpty())
                                .map(kind -> new Addition.OfType(type.name(), kind))));
    }
}

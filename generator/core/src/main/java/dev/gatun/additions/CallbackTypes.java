package dev.gatun.additions;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Exposure;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Addition;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what functional interfaces get: readable names, twins for raw text, and supertypes that keep a lambda unambiguous. */
final class CallbackTypes {
    private static final int LONGEST_NAME = 119;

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

    Stream<Addition> all(List<Addition.CallbackName> earlier) {
        List<Addition> all = new ArrayList<>(names(earlier));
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

    private record Use(String place, ClassName type) {
        Use(Addition.CallbackName name) {
            this(name.place(), name.type());
        }
    }

    private List<Addition.CallbackName> names(List<Addition.CallbackName> earlier) {
        List<Addition.CallbackName> wished =
                takers.stream().flatMap(this::wishes).toList();
        Set<Use> uses = wished.stream().map(Use::new).collect(Collectors.toSet());
        Set<String> taken = api.all(Declaration.Type.class)
                .map(type -> folded(type.simpleName()))
                .collect(Collectors.toCollection(HashSet::new));

        List<Addition.CallbackName> names = new ArrayList<>();
        earlier.stream()
                .filter(name -> uses.contains(new Use(name)) && taken.add(folded(name.name())))
                .forEach(names::add);
        Set<Use> pinned = names.stream().map(Use::new).collect(Collectors.toSet());
        for (Addition.CallbackName wish : wished) {
            if (!pinned.contains(new Use(wish))
                    && hasNoTypedef(wish.type())
                    && Character.isJavaIdentifierStart(wish.name().charAt(0))
                    && wish.name().length() <= LONGEST_NAME
                    && taken.add(folded(wish.name()))) {
                names.add(wish);
            }
        }
        return names;
    }

    /** With no typedef, the C++ name of an interface is its signature. */
    private boolean hasNoTypedef(ClassName type) {
        return Objects.requireNonNull(functions.get(type.path())).cppName().contains("(");
    }

    private Stream<Addition.CallbackName> wishes(Method method) {
        if (method.name().startsWith("$")
                || api.row(method.owner())
                        .filter(row -> row.declaration().cppName().startsWith("std::"))
                        .isPresent()) {
            return Stream.empty();
        }
        List<Addition.CallbackName> wishes = new ArrayList<>();
        for (int i = 0; i < method.parameters().size(); i++) {
            Parameter parameter = method.parameters().get(i);
            FunctionType type = functionOf(parameter);
            if (type != null) {
                boolean plain = parameter.name().matches("value|arg\\d+");
                String name = camel(method.owner()) + camel(method.name()) + (plain ? "" : camel(parameter.name()));
                wishes.add(new Addition.CallbackName(
                        name.matches("(?i).*(callback|function|handler)") ? name : name + "Callback",
                        type.javaType(),
                        (method.owner().isEmpty() ? "" : method.owner() + ".") + method.name() + "#" + i));
            }
        }
        return wishes.stream();
    }

    /** Names that differ only in case would be one file on Windows and macOS. */
    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Of two interfaces that differ only in const, one extends the other, so that a lambda which fits both is not ambiguous. */
    private void addConstTwins(List<Method> overloads, List<Addition> into) {
        for (Method one : overloads) {
            for (Method other : overloads) {
                for (int i = 0; i < one.parameters().size(); i++) {
                    FunctionType mutable = functionOf(one.parameters().get(i));
                    FunctionType constant = functionOf(other.parameters().get(i));
                    if (mutable != null && constant != null && isConstTwin(mutable, constant)) {
                        into.add(new Addition.Supertype(mutable.name(), constant.javaType()));
                    }
                }
            }
        }
    }

    private static boolean isConstTwin(FunctionType mutable, FunctionType constant) {
        return mutable.pointer() == constant.pointer()
                && mutable.result().equals(constant.result())
                && mutable.call().parameterTypes().equals(constant.call().parameterTypes())
                && constants(mutable) < constants(constant);
    }

    private static long constants(FunctionType type) {
        return type.parameters().stream()
                .filter(each -> each.crossing().exposure() == Exposure.CONSTANT)
                .count();
    }

    private @Nullable FunctionType functionOf(Parameter parameter) {
        return parameter.crossing() instanceof Lambda lambda
                        && lambda.javaType().isOwn()
                ? functions.get(lambda.javaType().path())
                : null;
    }

    private static String camel(String name) {
        return Stream.of(name.split("[_.]", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }
}

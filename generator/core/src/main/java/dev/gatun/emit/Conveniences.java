package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Exposure;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Lambda;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the Java gains from the API as a whole, with no C++ of its own. It is worked out once, for all files. */
final class Conveniences {
    private final MergedApi api;
    private final Map<String, FunctionType> functions = new HashMap<>();
    private final Map<String, Set<ClassName>> constTwins = new HashMap<>();
    private final Map<String, ClassName> aliases = new TreeMap<>();
    private final Set<ClassName> conversionTargets = new LinkedHashSet<>();

    Conveniences(MergedApi api) {
        this.api = api;

        Set<String> taken = new HashSet<>();
        List<Method> methods = new ArrayList<>();
        for (MergedApi.Row row : api.rows()) {
            switch (row.declaration()) {
                case Method method -> methods.add(method);
                case Declaration.Type type -> taken.add(type.simpleName().toLowerCase(Locale.ROOT));
                default -> {}
            }
            if (row.declaration() instanceof FunctionType type) {
                functions.put(type.name(), type);
            }
        }
        for (Method method : methods) {
            noteConversions(method);
            noteAliases(method, taken);
        }
        methods.stream()
                .filter(method -> method.crossings().anyMatch(Lambda.class::isInstance))
                .collect(Collectors.groupingBy(method -> List.of(
                        method.owner(), method.name(), method.parameters().size())))
                .values()
                .forEach(this::noteTwins);
    }

    /** Returns the classes that others convert to, each of which has an interface. */
    Set<ClassName> conversionTargets() {
        return conversionTargets;
    }

    /** Returns the interfaces that are named after a parameter or a field, with the one that each extends. */
    Map<String, ClassName> aliases() {
        return aliases;
    }

    /** Returns the interfaces that this one extends, so that a lambda which fits both is not ambiguous. */
    List<ClassName> constTwinsOf(FunctionType type) {
        return constTwins.getOrDefault(type.name(), Set.of()).stream()
                .sorted(Comparator.comparing(ClassName::path))
                .toList();
    }

    private void noteConversions(Method method) {
        if (method.is(Method.Flag.CONVERTS) && method.result() instanceof Instance made) {
            conversionTargets.add(made.javaType());
        }
        method.crossings().forEach(each -> {
            if (each instanceof Convertible(Instance target)) {
                conversionTargets.add(target.javaType());
            }
        });
    }

    private void noteAliases(Method method, Set<String> taken) {
        for (Parameter parameter : method.parameters()) {
            // With no typedef, the C++ name of an interface is its signature.
            FunctionType type = functionOf(parameter);
            if (type != null
                    && type.cppName().contains("(")
                    && !method.name().startsWith("$")
                    && api.row(method.owner())
                            .map(row -> row.declaration().cppName())
                            .filter(name -> name.startsWith("std::"))
                            .isEmpty()) {
                boolean plain = parameter.name().matches("value|arg\\d+");
                String name = camel(method.owner()) + camel(method.name()) + (plain ? "" : camel(parameter.name()));
                String alias = name.matches("(?i).*(callback|function|handler)") ? name : name + "Callback";
                if (Character.isJavaIdentifierStart(alias.charAt(0))
                        && alias.length() < 120
                        && taken.add(alias.toLowerCase(Locale.ROOT))) {
                    aliases.put(alias, type.javaType());
                }
            }
        }
    }

    private void noteTwins(List<Method> overloads) {
        for (Method one : overloads) {
            for (Method other : overloads) {
                for (int i = 0; i < one.parameters().size(); i++) {
                    FunctionType mutable = functionOf(one.parameters().get(i));
                    FunctionType constant = functionOf(other.parameters().get(i));
                    if (mutable != null && constant != null && isConstTwin(mutable, constant)) {
                        constTwins
                                .computeIfAbsent(mutable.name(), _ -> new HashSet<>())
                                .add(constant.javaType());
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

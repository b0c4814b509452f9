package dev.gatun.emit;

import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows which simple names the generated classes take, so that each file can spell the types that it uses. */
final class Scopes {
    private final MergedApi merged;
    private final Set<String> topLevel;

    /** The constants that may hide a nested type after its outer class's name, in any file. */
    private final Set<String> hidingNestedTypes;

    Scopes(MergedApi merged) {
        this.merged = merged;
        topLevel = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && type.owner().isEmpty()
                        ? Stream.of(type.name())
                        : null)
                .collect(Collectors.toSet());
        Set<String> nested = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && !type.owner().isEmpty()
                        ? Stream.of(type.simpleName())
                        : null)
                .collect(Collectors.toSet());
        hidingNestedTypes = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Constant constant
                                && !constant.owner().isEmpty()
                        ? Stream.of(constant.name())
                        : null)
                .filter(nested::contains)
                .collect(Collectors.toSet());
    }

    Set<String> topLevel() {
        return topLevel;
    }

    /** Gathers the names that a declaration brings into scope, by itself or from its superclasses. */
    void collectNames(MergedApi.Row row, Set<String> types, Set<String> variables, Set<String> visited) {
        switch (row.declaration()) {
            case Constant constant -> variables.add(constant.name());
            case Method method ->
                (method.access() instanceof Delegation delegation ? merged.methodAt(delegation.target()) : method)
                        .parameters().stream().map(Parameter::name).forEach(variables::add);
            case FunctionType type ->
                type.parameters().stream().map(Parameter::name).forEach(variables::add);
            default -> {}
        }
        if (row.declaration() instanceof Declaration.Type type && visited.add(type.name())) {
            if (!type.owner().isEmpty()) {
                types.add(type.simpleName());
            }
            merged.inside(type.name()).forEach(member -> collectNames(member, types, variables, visited));
            if (type instanceof ClassType derived && derived.base() != null) {
                merged.row(derived.base().name().qualified())
                        .ifPresent(base -> collectNames(base, types, variables, visited));
            }
        }
    }

    Imports imports(String javaPackage, Set<String> shadowing, Set<String> variables) {
        variables.addAll(hidingNestedTypes);
        return new Imports(javaPackage, merged.api(), topLevel, shadowing, variables);
    }
}

package dev.gatun.rewrite.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The types under one package such as {@code dev.gatun.opencv}, among which a name is unique. */
public final class Library {
    private final Map<String, ApiType> byName = new HashMap<>();
    private final Map<String, List<ApiType>> byCppName = new HashMap<>();
    private final Map<String, ApiType> globals = new HashMap<>();
    private final List<ApiType> globalsInOrder = new ArrayList<>();
    private final Set<String> packages = new HashSet<>();

    Library(List<ApiType> types) {
        for (ApiType type : types) {
            packages.add(type.packageName());
            if (type.kind() == ApiType.Kind.GLOBAL) {
                globals.put(type.name(), type);
                globalsInOrder.add(type);
            } else {
                byName.putIfAbsent(type.name(), type);
                byCppName
                        .computeIfAbsent(loose(type.cppName()), key -> new ArrayList<>())
                        .add(type);
            }
        }
    }

    private static String compact(String cppName) {
        return cppName.replace(" ", "").replace("std::", "");
    }

    /** Without the namespaces of template arguments, where one side writes {@code torch::Tensor} for {@code at::Tensor}. */
    private static String loose(String cppName) {
        String name = compact(cppName);
        int arguments = name.indexOf('<');
        return arguments < 0
                ? name
                : name.substring(0, arguments) + name.substring(arguments).replaceAll("\\w+::", "");
    }

    public Optional<ApiType> type(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<ApiType> ofCppName(String cppName) {
        List<ApiType> alike = byCppName.getOrDefault(loose(cppName), List.of());
        return alike.stream()
                .filter(type -> alike.size() == 1 || compact(type.cppName()).equals(compact(cppName)))
                .findFirst();
    }

    public Optional<ApiType> global(String name) {
        return Optional.ofNullable(globals.get(name));
    }

    public boolean hasPackage(String name) {
        return packages.contains(name);
    }

    /** The global classes that have a function or a constant of this name. */
    public List<ApiType> globalsWith(String member) {
        return globalsInOrder.stream()
                .filter(global -> !methods(global, member).isEmpty()
                        || field(global, member).isPresent())
                .toList();
    }

    /** The names of a type and of all that it extends, nearest first. */
    public Set<String> ancestry(ApiType type) {
        Set<String> names = new LinkedHashSet<>();
        for (ApiType each : lineage(type)) {
            names.add(each.name());
            names.addAll(each.supertypes());
        }
        return names;
    }

    /** Declared or inherited. */
    public List<Overload> methods(ApiType type, String name) {
        List<ApiType> owners = name.equals(Overload.NEW) ? List.of(type) : lineage(type);
        Map<String, Overload> seen = new HashMap<>();
        return owners.stream()
                .flatMap(owner -> owner.methods().getOrDefault(name, Set.of()).stream())
                .filter(overload -> seen.putIfAbsent(overload.signature(), overload) == null)
                .toList();
    }

    /** The type of a field, declared or inherited. */
    public Optional<String> field(ApiType type, String name) {
        return lineage(type).stream()
                .flatMap(owner -> Optional.ofNullable(owner.fields().get(name)).stream())
                .findFirst();
    }

    /** Whether this method of {@code Pointer} calls a C++ member instead, or throws. */
    public boolean shadows(ApiType type, String method) {
        return lineage(type).stream().anyMatch(owner -> owner.shadowed().contains(method));
    }

    private List<ApiType> lineage(ApiType type) {
        List<ApiType> types = new ArrayList<>(List.of(type));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < types.size(); i++) {
            for (String supertype : types.get(i).supertypes()) {
                if (seen.add(supertype)) {
                    type(supertype).ifPresent(types::add);
                }
            }
        }
        return types;
    }
}

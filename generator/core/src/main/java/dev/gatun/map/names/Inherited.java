package dev.gatun.map.names;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes and enums that other presets have generated. */
public record Inherited(List<Api> apis) {
    public Map<String, ClassName> namesBySpelling() {
        Map<String, ClassName> names = new HashMap<>();
        for (Api api : apis) {
            for (Api.Entry entry : api.entries()) {
                if (entry.declaration() instanceof Declaration.Type type && !(type instanceof FunctionType)) {
                    names.putIfAbsent(
                            type.cppType().spelling(), new ClassName(api.packageOf(type.name()), type.name()));
                }
            }
        }
        return names;
    }

    /** Returns the C++ names of their global constants and functions. A second copy would make static imports ambiguous. */
    public Set<String> globals() {
        return apis.stream()
                .flatMap(api -> api.entries().stream())
                .map(Api.Entry::declaration)
                .filter(each ->
                        each instanceof Declaration.Member && each.owner().isEmpty())
                .map(Declaration::cppName)
                .collect(Collectors.toSet());
    }

    /** Returns the classes that convert to each of theirs, where its interface lies beside it. */
    public Map<ClassName, Set<ClassName>> conversions() {
        Map<ClassName, Set<ClassName>> sources = new HashMap<>();
        for (Api api : apis) {
            for (Api.Entry entry : api.entries()) {
                if (entry.declaration() instanceof Method method
                        && method.is(Method.Flag.CONVERTS)
                        && method.result() instanceof Instance made
                        && (!made.javaType().isOwn()
                                || api.packageOf(made.javaType().path()).equals(api.javaPackage()))) {
                    ClassName target = made.javaType().isOwn()
                            ? new ClassName(api.javaPackage(), made.javaType().path())
                            : made.javaType();
                    sources.computeIfAbsent(target, _ -> new HashSet<>())
                            .add(new ClassName(api.packageOf(method.owner()), method.owner()));
                }
            }
        }
        return sources;
    }

    /** Returns the methods of one of those classes, with the names that this library has for their types. */
    public List<Method> methodsOf(ClassName javaClass) {
        return apis.stream()
                .filter(api -> javaClass.javaPackage().equals(api.packageOf(javaClass.path())))
                .flatMap(api -> api.entries().stream()
                        .flatMap(entry -> entry.declaration() instanceof Method method
                                        && javaClass.path().equals(method.owner())
                                ? Stream.of(new Qualifier(api).qualify(method))
                                : null))
                .toList();
    }
}

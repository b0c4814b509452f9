package dev.gatun.map;

import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes and enums that other presets have generated. */
record Inherited(List<Api> apis) {
    Map<String, String> namesBySpelling() {
        Map<String, String> names = new HashMap<>();
        for (Api api : apis) {
            for (Api.Entry entry : api.entries()) {
                if (entry.declaration() instanceof Declaration.Type type && !(type instanceof FunctionType)) {
                    names.putIfAbsent(type.cppType(), api.javaPackage() + ":" + type.name());
                }
            }
        }
        return names;
    }

    /** Returns the C++ names of their global constants. A second copy would make static imports ambiguous. */
    Set<String> globalConstants() {
        return apis.stream()
                .flatMap(api -> api.entries().stream())
                .flatMap(entry -> entry.declaration() instanceof Constant constant
                                && constant.owner().isEmpty()
                        ? Stream.of(constant.cppName())
                        : null)
                .collect(Collectors.toSet());
    }

    /** Returns the methods of one of those classes, with the names of types as this library spells them. */
    List<Method> methodsOf(String javaClass) {
        return apis.stream()
                .filter(api -> javaClass.startsWith(api.javaPackage() + ":"))
                .flatMap(api -> api.entries().stream()
                        .flatMap(entry -> entry.declaration() instanceof Method method
                                        && javaClass.equals(api.javaPackage() + ":" + method.owner())
                                ? Stream.of(method)
                                : null))
                .toList();
    }
}

package dev.gatun.map;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.JavaType;
import dev.gatun.map.types.Classes;
import dev.gatun.model.ClassType;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Declares the classes, each with what its methods have turned out to allow. */
final class ClassTypes {
    private final Classes classes;
    private final Map<String, List<Method>> byOwner;
    private final Set<JavaType> filledIn;

    /** The classes that some function takes, other than to copy or to assign them. */
    private final Set<JavaType> passed;

    ClassTypes(Classes classes, List<Method> methods) {
        this.classes = classes;
        byOwner = methods.stream().collect(Collectors.groupingBy(Method::owner));
        passed = methods.stream()
                .flatMap(method -> method.parameters().stream()
                        .flatMap(parameter -> parameter.crossing().parts())
                        .map(Crossing::javaType)
                        .filter(type -> method.parameters().size() > 1 || !type.equals(ClassName.own(method.owner()))))
                .collect(Collectors.toSet());
        filledIn = methods.stream()
                .flatMap(Method::crossings)
                .filter(FillIn.class::isInstance)
                .map(Crossing::javaType)
                .collect(Collectors.toSet());
    }

    ClassType declare(Named type) {
        ClassName name = classes.javaName(type);
        List<Method> methods = byOwner.getOrDefault(name.path(), List.of());
        ClassType.Iteration iteration = classes.iteration(type);
        boolean iterable = iteration.roles().stream()
                .allMatch(role -> methods.stream().anyMatch(method -> method.plays(role, role.loopParameters())));
        return classes.declare(
                type,
                iterable ? iteration : ClassType.Iteration.NONE,
                methods.stream()
                        .anyMatch(method ->
                                method.kind() == Method.Kind.PEER_CONSTRUCTOR || method.is(Method.Flag.EXTENSIBLE)),
                filledIn.contains(name) && classes.get(type).is(CppClass.Trait.COMPLETE),
                !passed.contains(name)
                        && classes.onlyBeginsAndEnds(type)
                        && methods.stream().noneMatch(ClassTypes::hasParent));
    }

    /** A parent keeps such an object for as long as it can matter. */
    private static boolean hasParent(Method method) {
        return method.parameters().stream().anyMatch(each -> each.is(Parameter.Effect.PARENT));
    }
}

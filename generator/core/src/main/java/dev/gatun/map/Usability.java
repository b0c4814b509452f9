package dev.gatun.map;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a program could use a method: whether it can get an object for each argument, and do something with the result. */
final class Usability {
    private final Map<ClassName, ClassName> superclasses = new HashMap<>();
    private final Set<ClassName> obtainable = new HashSet<>();
    private final Set<ClassName> useful = new HashSet<>();

    Usability(List<Declaration> all) {
        for (Declaration declaration : all) {
            if (declaration instanceof ClassType type && type.base() != null) {
                superclasses.put(type.javaType(), type.base().name());
            }
        }
        for (Declaration declaration : all) {
            if (declaration instanceof Method method) {
                objectsOf(method.result())
                        .filter(type -> !needsOneAlready(method, type))
                        .forEach(this::obtain);
                method.parameters().stream()
                        .map(Parameter::crossing)
                        .filter(each -> method.overriding() != null || each instanceof FillIn || each instanceof InOut)
                        .flatMap(Usability::objectsOf)
                        .forEach(this::obtain);
                // That an object can be copied and assigned is of no use by itself.
                if (!method.isConstructor() && !method.name().equals("put")) {
                    Stream.concat(
                                    Stream.ofNullable(method.receiver()),
                                    method.parameters().stream().map(Parameter::crossing))
                            .flatMap(Usability::objectsOf)
                            .forEach(useful::add);
                } else {
                    method.parameters().stream()
                            .flatMap(each -> objectsOf(each.crossing()))
                            .filter(type -> !type.path().equals(method.owner()))
                            .forEach(useful::add);
                }
            } else if (declaration instanceof FunctionType callback) {
                callback.parameters().stream()
                        .flatMap(each -> objectsOf(each.crossing()))
                        .forEach(this::obtain);
            }
        }
    }

    /** Returns the classes of the arguments that a program cannot get. */
    Stream<String> unobtainable(Method method) {
        return requiredObjects(method)
                .filter(type -> type.isOwn() && !obtainable.contains(type))
                .map(ClassName::path);
    }

    /** Returns the classes of the arguments that cannot be null. */
    private static Stream<ClassName> requiredObjects(Method method) {
        return method.parameters().stream()
                .flatMap(each -> each.crossing() instanceof Instance object && !object.isNullable()
                        ? Stream.of(object.javaType())
                        : null);
    }

    boolean isCallable(Method method) {
        return unobtainable(method).findAny().isEmpty();
    }

    boolean isUsable(Method method) {
        return isCallable(method)
                && (method.isConstructor()
                        || !(method.result() instanceof Instance result)
                        || !result.javaType().isOwn()
                        || result.javaType().path().equals(method.owner())
                        || lineage(result.javaType()).anyMatch(each -> useful.contains(each) || !each.isOwn()));
    }

    /** A method that returns its own class needs one to begin with, and so does a copy constructor. */
    private static boolean needsOneAlready(Method method, ClassName result) {
        return result.path().equals(method.owner())
                && (method.kind() == Method.Kind.INSTANCE
                        || requiredObjects(method).anyMatch(result::equals));
    }

    private void obtain(ClassName type) {
        lineage(type).forEach(obtainable::add);
    }

    private Stream<ClassName> lineage(ClassName type) {
        return Stream.iterate(type, Objects::nonNull, superclasses::get);
    }

    private static Stream<ClassName> objectsOf(Crossing crossing) {
        return crossing.parts()
                .flatMap(part -> (part instanceof Instance || part instanceof SmartPointer || part instanceof FillIn)
                                && part.javaType() instanceof ClassName name
                        ? Stream.of(name)
                        : null);
    }
}

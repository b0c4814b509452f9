package dev.gatun.map.overloads;

import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.TrialCompiler;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Types;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Has objects tell Java when C++ deletes them, so that a child which its parent deletes is not freed twice. That takes a
 * virtual destructor, and a subclass in the shim. So it is done only for the classes that C++ could come to own: those
 * that are made with a parent, that some function keeps a raw pointer to, or that an override returns by one.
 */
public record Watching(Types types, TrialCompiler compiler) {
    /** Returns the constructors to put in place of those with the same keys. */
    public List<Method> of(List<Named> ownClasses, Collection<Method> methods) {
        Classes classes = types.classes();
        Set<CppType> adoptable = methods.stream()
                .flatMap(each -> Stream.concat(adopted(each), child(each)))
                .collect(Collectors.toSet());
        Set<String> watched = ownClasses.stream()
                .filter(type -> classes.get(type).is(CppClass.Trait.VIRTUAL_DESTRUCTOR)
                        && classes.whyIndestructible(type).isEmpty())
                .filter(type -> Stream.concat(Stream.of(type), classes.ancestors(type).stream())
                        .map(CppType::stored)
                        .anyMatch(adoptable::contains))
                .map(type -> classes.javaName(type).path())
                .collect(Collectors.toSet());
        List<Method> constructors = methods.stream()
                .filter(method -> method.kind() == Method.Kind.CONSTRUCTOR && watched.contains(method.owner()))
                .map(method -> method.with(Method.Flag.WATCHED))
                .toList();
        Set<TrialCompiler.Snippet> failed = compiler.errors(constructors.stream()
                        .flatMap(each -> Trials.calling(each, Optional.empty()))
                        .toList())
                .keySet();
        return constructors.stream()
                .filter(each -> Trials.calling(each, Optional.empty()).noneMatch(failed::contains))
                .toList();
    }

    private static Stream<CppType> adopted(Method method) {
        Stream<Crossing> stored = method.parameters().stream()
                .filter(each -> each.isAny(Parameter.Effect.KEPT, Parameter.Effect.LATEST, Parameter.Effect.SETS_FIELD)
                        && !each.is(Parameter.Effect.COPIED))
                .map(Parameter::crossing);
        return Stream.concat(stored, method.overriding() == null ? Stream.empty() : Stream.of(method.result()))
                .flatMap(Crossing::parts)
                .flatMap(each ->
                        each instanceof Instance object && object.mode() == Instance.Mode.POINTER && !object.constant()
                                ? Stream.of(object.cppClass())
                                : Stream.empty());
    }

    private static Stream<CppType> child(Method method) {
        return (method.isConstructor() ? method.result() : method.receiver()) instanceof Instance made
                        && method.parameters().stream().anyMatch(each -> each.is(Parameter.Effect.PARENT))
                ? Stream.of(made.cppClass())
                : Stream.empty();
    }
}

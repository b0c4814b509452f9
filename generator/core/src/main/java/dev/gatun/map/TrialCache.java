package dev.gatun.map;

import dev.gatun.cpp.TrialCompiler;
import dev.gatun.crossing.Instance;
import dev.gatun.map.overloads.Trials;
import dev.gatun.map.types.Classes;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.thunk.TypeThunks;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spares the compiler the thunks that an earlier API already holds for the same headers: most of a large reading. */
public final class TrialCache implements TrialCompiler {
    private final TrialCompiler compiler;
    private final Set<Snippet> passed;

    /** Takes from {@code earlier} what it read from headers with the fingerprint {@code headers}, for a platform that {@code compilesAlike}. */
    public TrialCache(TrialCompiler compiler, Api earlier, Predicate<String> compilesAlike, String headers) {
        this.compiler = compiler;
        List<String> alike = earlier.readings().stream()
                .filter(reading -> reading.headers().equals(headers))
                .map(Api.Reading::platform)
                .filter(compilesAlike)
                .toList();
        passed = earlier.entries().stream()
                .filter(entry -> !Collections.disjoint(alike, entry.platforms()))
                .flatMap(entry -> snippets(entry.declaration()))
                .collect(Collectors.toSet());
    }

    private static Stream<Snippet> snippets(Declaration declaration) {
        return switch (declaration) {
            case Method method ->
                Stream.of(Trials.calling(method, Optional.empty()), Trials.overriding(method), copied(method))
                        .flatMap(each -> each);
            case FunctionType type -> Trials.snippets(type);
            case ClassType type
            when !type.is(ClassType.Trait.INDESTRUCTIBLE) ->
                Stream.of(Classes.snippet(TypeThunks.destroy(type.cppType(), type.is(ClassType.Trait.GLOBAL_NEW))));
            default -> Stream.empty();
        };
    }

    /** An argument is copied only if its class passed that trial. */
    private static Stream<Snippet> copied(Method method) {
        return method.crossings()
                .flatMap(crossing -> crossing instanceof Instance object && object.mode() == Instance.Mode.COPY
                        ? Stream.of(Classes.snippet(TypeThunks.copyTrial(object.cppClass())))
                        : Stream.empty());
    }

    @Override
    public Map<Snippet, String> errors(Collection<Snippet> snippets) {
        return compiler.errors(
                snippets.stream().filter(snippet -> !passed.contains(snippet)).toList());
    }

    @Override
    public Map<String, String> callees(Collection<String> calls) {
        return compiler.callees(calls);
    }
}

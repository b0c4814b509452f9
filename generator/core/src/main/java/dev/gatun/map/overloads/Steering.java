package dev.gatun.map.overloads;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.overloads.CppChoice.Detour;
import dev.gatun.map.overloads.CppChoice.Rival;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.model.Access;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.thunk.MethodThunks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds an overload wherever Java would choose another function for some arguments than C++ does. With {@code f(short)} and
 * {@code f(int)}, Java gives a {@code byte} to the first and C++ to the second, so {@code f(byte)} is added and calls that.
 */
public final class Steering {
    private record Attempt(String owner, String name, List<JavaType> arguments) {}

    private final Overloads overloads;
    private final Trials trials;
    private final Hierarchy hierarchy;
    private final Report report;
    private final JavaArguments java;
    private final Types types;

    private final Map<Candidate.Family, List<Set<Crossing>>> forms = new HashMap<>();
    private final Set<Attempt> attempts = new HashSet<>();

    public Steering(Crossings crossings, Overloads overloads, Trials trials, Hierarchy hierarchy, Report report) {
        this.overloads = overloads;
        this.trials = trials;
        this.hierarchy = hierarchy;
        this.report = report;
        java = new JavaArguments(crossings);
        types = crossings.types();
    }

    /** Returns all the methods of the settled classes. The {@code candidates} are those from before any was dropped. */
    public List<Signatures.Taken> apply(List<Signatures> classes, List<Candidate> candidates) {
        candidates.forEach(this::noteForms);
        Set<String> names = null;
        // The compiler may refuse a proposal that hid the need for another, and a base's new method is inherited.
        while (names == null || !names.isEmpty()) {
            Map<String, Signatures> byOwner = new HashMap<>();
            Map<Signatures, Map<String, List<Signatures.Taken>>> byName = new HashMap<>();
            List<Candidate> proposed = new ArrayList<>();
            for (Signatures each : classes) {
                List<Candidate> own = propose(each, names, byName);
                own.forEach(candidate -> byOwner.put(candidate.method().owner(), each));
                proposed.addAll(own);
            }
            trials.survivors(proposed, List.of())
                    .forEach(candidate -> Objects.requireNonNull(
                                    byOwner.get(candidate.method().owner()))
                            .steer(candidate, hierarchy::isSubtype));
            names = proposed.stream()
                    .map(candidate -> candidate.method().name())
                    .collect(Collectors.toSet());
        }
        return classes.stream().flatMap(each -> each.own.values().stream()).toList();
    }

    private void noteForms(Candidate candidate) {
        List<Parameter> parameters = candidate.method().parameters();
        List<Set<Crossing>> known = forms.computeIfAbsent(
                candidate.family(),
                _ -> parameters.stream()
                        .<Set<Crossing>>map(_ -> new LinkedHashSet<>())
                        .toList());
        for (int i = 0; i < parameters.size(); i++) {
            known.get(i).add(parameters.get(i).crossing());
        }
    }

    /** Looks at the methods of one class that have one of the {@code names}, or given null at all. */
    private List<Candidate> propose(
            Signatures type, @Nullable Set<String> names, Map<Signatures, Map<String, List<Signatures.Taken>>> byName) {
        record Key(String name, int arity) {}
        // A function that lost its name to another still counts for C++.
        Map<Key, Map<Callable, Candidate>> sets = new LinkedHashMap<>();
        for (Signatures.Taken taken : type.own.values()) {
            Candidate candidate = taken.candidate();
            Method method = taken.method();
            if (candidate == null
                    || !canBeSteeredTo(candidate)
                    || method.parameters().isEmpty()
                    || method.is(Method.Flag.STEERS)) {
                continue;
            }
            Stream.of(method.name(), method.askedFor(), candidate.callable().name() + candidate.suffix())
                    .filter(name -> names == null || names.contains(name))
                    .forEach(name -> sets.computeIfAbsent(
                                    new Key(name, method.parameters().size()), _ -> new LinkedHashMap<>())
                            .putIfAbsent(candidate.callable(), candidate));
        }
        List<Candidate> proposed = new ArrayList<>();
        sets.forEach((key, samples) -> {
            List<Signatures.Taken> methods = type.visible(key.name(), byName).stream()
                    .filter(taken -> taken.method().parameters().size() == key.arity()
                            && !taken.method().is(Method.Flag.YIELDS)
                            && !taken.method().is(Method.Flag.VARARGS))
                    .toList();
            Callable first = samples.keySet().iterator().next();
            proposed.addAll(report.guard(first, () -> propose(key.name(), methods, samples.values())));
        });
        return proposed;
    }

    private static boolean canBeSteeredTo(Candidate candidate) {
        Method method = candidate.method();
        return candidate.callable().function() != null
                && method.access() instanceof Access.Evaluate
                && !method.is(Method.Flag.VARARGS);
    }

    private List<Candidate> propose(String name, List<Signatures.Taken> visible, Collection<Candidate> samples) {
        Method any = samples.iterator().next().method();
        Map<Boolean, List<Signatures.Taken>> byHidden = visible.stream()
                .collect(Collectors.partitioningBy(taken -> taken.method().is(Method.Flag.HIDDEN)
                        && !taken.method().owner().equals(any.owner())));
        List<Signatures.Taken> methods = byHidden.getOrDefault(false, List.of());
        List<List<JavaType>> lastResorts = new ArrayList<>();
        byHidden.getOrDefault(true, List.of())
                .forEach(taken -> lastResorts.add(taken.method().parameterTypes()));
        if (name.equals("equals") && !any.owner().isEmpty() && any.parameters().size() == 1) {
            lastResorts.add(List.of(JavaArguments.OBJECT));
        }
        List<List<JavaType>> fixed = InheritedMethod.ALL.stream()
                .filter(each ->
                        each.kind() == InheritedMethod.Kind.FIXED && each.name().equals(name))
                .map(InheritedMethod::parameters)
                .filter(parameters -> parameters.size() == any.parameters().size())
                .toList();
        boolean oneFunction = samples.size() == 1
                && lastResorts.isEmpty()
                && fixed.isEmpty()
                && methods.stream().allMatch(taken -> taken.method().cppName().equals(any.cppName()));
        if ((methods.isEmpty() && fixed.isEmpty())
                || (oneFunction && methods.stream().noneMatch(this::takesOthers))) {
            return List.of();
        }
        List<Rival> rivals = samples.stream()
                .map(sample -> new Rival(sample, Objects.requireNonNull(forms.get(sample.family()))))
                .toList();
        return new OverloadSet(java, new CppChoice(types, java, rivals), methods, fixed, lastResorts)
                .detours(arguments -> attempts.add(new Attempt(any.owner(), name, arguments))).stream()
                        .flatMap(detour -> overload(name, detour, methods).stream())
                        .toList();
    }

    /** Returns whether C++ has a choice of its own among a method's arguments: of a constructor for a number, or of a base. */
    private boolean takesOthers(Signatures.Taken taken) {
        return taken.method().parameters().stream()
                .map(Parameter::crossing)
                .anyMatch(form -> form.javaType() instanceof Primitive
                        ? CppRanking.converts(form)
                        : java.straysOf(form.javaType()).findAny().isPresent());
    }

    private Optional<Candidate> overload(String name, Detour detour, List<Signatures.Taken> beside) {
        Candidate sample = detour.rival().sample();
        Method known = sample.method();
        List<CppType> given = IntStream.range(0, detour.matches().size())
                .mapToObj(i -> detour.matches()
                        .get(i)
                        .given()
                        .orElse(sample.callable().inputs().get(i).type()))
                .toList();
        return overloads
                .with(
                        sample,
                        detour.forms(),
                        MethodThunks.callWith(known, given).orElse(null))
                .map(made -> {
                    List<Parameter> parameters = IntStream.range(0, given.size())
                            .mapToObj(i -> made.method()
                                    .parameters()
                                    .get(i)
                                    .named(known.parameters().get(i).name()))
                            .toList();
                    Method method =
                            made.method().named(name).withParameters(parameters).with(Method.Flag.STEERS);
                    boolean hidden = beside.stream()
                            .map(Signatures.Taken::method)
                            .anyMatch(other -> other.is(Method.Flag.HIDDEN) && Hiding.haveOneShape(other, method));
                    return made.withMethod(hidden ? method.with(Method.Flag.HIDDEN) : method);
                });
    }
}

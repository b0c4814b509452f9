package dev.gatun.map.overloads;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Report;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.names.Pins;
import dev.gatun.map.types.Classes;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Goes over the settled methods of each name, with every overload that could compete for a call. It drops those that another
 * makes needless, and has {@link Preferences} decide which of the rest Java tries last.
 */
public final class Tidying {
    /** Generated classes have methods of these names that take any pointer. */
    private static final Set<String> BUILT_IN = Set.of("wrap", "adopt");

    private record Group(String root, String name) {}

    private final JavaArguments java;

    /** For each class, it and its superclasses. */
    private final Map<String, List<ClassName>> lineages = new HashMap<>();

    private final Set<String> mixedIn;
    private final Report report;
    private final Pins pins;

    /** Leaves alone the classes that are {@code mixedIn}, whose methods may implement those of a preset's interface. */
    public Tidying(Crossings crossings, List<Named> ownClasses, Set<String> mixedIn, Report report) {
        this.report = report;
        pins = crossings.types().names().pins();
        this.mixedIn = mixedIn;
        java = new JavaArguments(crossings);
        Classes classes = crossings.types().classes();
        ownClasses.forEach(type -> lineages.put(
                classes.javaName(type).path(),
                classes.lineage(type).map(classes::javaName).toList()));
    }

    public List<Signatures.Taken> apply(List<Signatures.Taken> settled) {
        Map<Group, Map<String, Signatures.Taken>> groups = new HashMap<>();
        settled.forEach(taken -> groups.computeIfAbsent(groupOf(taken.method()), _ -> new LinkedHashMap<>())
                .put(taken.method().key(), taken));
        groups.values().stream().filter(group -> group.size() > 1).forEach(this::tidy);
        return settled.stream()
                .flatMap(taken -> Stream.ofNullable(groups.getOrDefault(groupOf(taken.method()), Map.of())
                        .get(taken.method().key())))
                .toList();
    }

    private Group groupOf(Method method) {
        return new Group(
                method.isConstructor()
                        ? method.owner()
                        : lineageOf(method).getLast().path(),
                method.name());
    }

    private List<ClassName> lineageOf(Method method) {
        return lineages.getOrDefault(method.owner(), List.of(ClassName.own(method.owner())));
    }

    private void tidy(Map<String, Signatures.Taken> group) {
        List<Signatures.Taken> free = group.values().stream()
                .filter(this::mayChange)
                .sorted(Preferences.FROM_THE_PLAINEST)
                .toList();
        revise(free, group, (taken, rivals) -> isNeedless(taken, rivals) ? List.of() : List.of(taken));
        revise(
                free,
                group,
                (taken, rivals) -> List.of(
                        new Preferences(java, rivals).yields(taken)
                                ? new Signatures.Taken(taken.method().with(Method.Flag.YIELDS), taken.candidate())
                                : taken));
    }

    /** Replaces each method in turn by what a rule makes of it, if anything. */
    private void revise(
            List<Signatures.Taken> free,
            Map<String, Signatures.Taken> group,
            BiFunction<Signatures.Taken, List<Signatures.Taken>, List<Signatures.Taken>> rule) {
        for (Signatures.Taken taken : free) {
            String key = taken.method().key();
            if (group.containsKey(key)) {
                report
                        .guard(
                                Objects.requireNonNull(taken.candidate()).callable(),
                                () -> rule.apply(taken, rivalsOf(taken.method(), group)))
                        .stream()
                        .findFirst()
                        .ifPresentOrElse(revised -> group.put(key, revised), () -> group.remove(key));
            }
        }
    }

    /** Each form of a virtual method may have an override, and only the generated methods are known here. */
    private boolean mayChange(Signatures.Taken taken) {
        Method method = taken.method();
        Candidate candidate = taken.candidate();
        return candidate != null
                && candidate.callable().function() != null
                && !candidate.callable().is(Function.Trait.VIRTUAL)
                && !JavaNames.isInherited(method.name())
                && !BUILT_IN.contains(method.name())
                && !(method.isConstructor() && method.parameters().size() == 1)
                && lineageOf(method).stream().allMatch(type -> type.isOwn() && !mixedIn.contains(type.path()));
    }

    private List<Signatures.Taken> rivalsOf(Method method, Map<String, Signatures.Taken> group) {
        return group.values().stream()
                .filter(other -> isAtOrBelow(method, other.method()) || isAtOrBelow(other.method(), method))
                .filter(other -> !other.method().owner().equals(method.owner())
                        || !other.method().parameterTypes().equals(method.parameterTypes()))
                .toList();
    }

    private boolean isAtOrBelow(Method one, Method other) {
        return one.owner().equals(other.owner()) || lineageOf(one).contains(ClassName.own(other.owner()));
    }

    /** Returns whether every call of a method would reach its function as well through the interface of a conversion. One that programs already link to stays. */
    private boolean isNeedless(Signatures.Taken taken, List<Signatures.Taken> rivals) {
        Method method = taken.method();
        if (Objects.requireNonNull(taken.candidate()).rank() == Candidate.Rank.EXACT
                || pins.methods(method.owner(), method.cppName()).stream()
                        .anyMatch(earlier -> earlier.parameterTypes().equals(method.parameterTypes()))
                || method.parameters().stream().noneMatch(each -> Wrapper.strip(each.crossing()) instanceof Instance)) {
            return false;
        }
        List<Method> others = rivals.stream()
                .map(Signatures.Taken::method)
                .filter(other -> other.is(Method.Flag.VARARGS)
                        || (other.parameters().size() == method.parameters().size()
                                && IntStream.range(0, method.parameters().size())
                                        .allMatch(i -> java.overlap(typeAt(method, i), typeAt(other, i)))))
                .limit(2)
                .toList();
        return others.size() == 1 && covers(others.getFirst(), method);
    }

    private boolean covers(Method wide, Method method) {
        return wide.isFormOf(method)
                && wide.owner().equals(method.owner())
                && wide.flags().equals(method.flags())
                && wide.result().equals(method.result())
                && IntStream.range(0, method.parameters().size()).allMatch(i -> {
                    Parameter own = method.parameters().get(i);
                    Parameter other = wide.parameters().get(i);
                    return own.equals(other)
                            || (other.crossing() instanceof Convertible
                                    && java.takes(typeAt(wide, i), typeAt(method, i))
                                    && own.byDefault().isEmpty()
                                    && own.effects().stream().allMatch(Parameter.Effect.NOT_KEPT::equals));
                });
    }

    static JavaType typeAt(Method method, int index) {
        return method.parameters().get(index).crossing().javaType().erased();
    }
}

package dev.gatun.map.overloads;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.Crossing;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Forms.Style;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.lifetimes.ResultLifetimes;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.thunk.MethodThunks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands a callable into its Java overloads. A style applies to all its parameters at once, so they do not multiply. */
public final class Overloads {
    private static final List<Set<Style>> MEMORY = List.of(
            Set.of(),
            Set.of(Style.ARRAY),
            Set.of(Style.SEGMENT),
            Set.of(Style.ARRAY, Style.BYTES, Style.NATIVE_STRING),
            Set.of(Style.BYTE_POINTER),
            Set.of(Style.NATIVE_STRING));
    private static final List<Set<Style>> SEQUENCES = List.of(Set.of(), Set.of(Style.VECTOR), Set.of(Style.ELEMENTS));
    private static final List<Set<Style>> OPTIONALS = List.of(Set.of(), Set.of(Style.UNBOXED));
    private static final List<Set<Style>> VALUES = List.of(Set.of(), Set.of(Style.JAVA_VALUE));

    /** Each way to pick one line of each of those, from the plainest. */
    private static final List<Set<Style>> COMBINATIONS = Stream.of(VALUES, OPTIONALS, SEQUENCES, MEMORY)
            .reduce(Overloads::combine)
            .orElseThrow();

    private final Crossings crossings;
    private final Conversions conversions;
    private final Report report;

    public Overloads(Crossings crossings, Report report) {
        this.crossings = crossings;
        this.conversions = new Conversions(crossings);
        this.report = report;
    }

    public List<Candidate> of(Callable callable) {
        List<Candidate> candidates = new ArrayList<>();
        try {
            Crossing result =
                    callable.fixedResult() != null ? callable.fixedResult() : crossings.result(callable.result());
            int count = callable.inputs().size();
            List<Forms> forms = new ArrayList<>();
            for (int arity = 0; arity <= count; arity++) {
                if (arity >= count - callable.defaults()) {
                    expand(callable, forms, result, candidates);
                }
                if (arity < count) {
                    forms.add(formsOf(callable.inputs().get(arity), callable.overriding() != null));
                }
            }
        } catch (Unmappable e) {
            report.add(callable, e.reason(), e.detail());
        }
        return candidates;
    }

    private Forms formsOf(Input input, boolean twoWay) throws Unmappable {
        if (input.fixed() != null) {
            return new Forms(input.fixed());
        }
        return input.restrict(twoWay ? crossings.twoWayParameter(input.type()) : crossings.parameter(input.type()));
    }

    private void expand(Callable callable, List<Forms> forms, Crossing result, List<Candidate> into) {
        Candidate.Rank rank = Candidate.Rank.EXACT;
        for (List<Crossing> parameters : styled(forms)) {
            add(callable, parameters, result, rank, null, into);
            rank = Candidate.Rank.OTHER_FORM;
        }
        Function function = callable.function();
        List<CppType> types = callable.parameters(forms.size()).stream()
                .map(Function.Parameter::type)
                .toList();
        if (function == null || isCopyConstructor(function, types)) {
            return;
        }
        for (Map<Integer, Conversions.Source> converted : conversions.overloads(types)) {
            List<Forms> convertedForms = new ArrayList<>(forms);
            List<CppType> given = new ArrayList<>(types);
            converted.forEach((index, source) -> {
                convertedForms.set(index, source.forms());
                given.set(index, source.type());
            });
            Method plain = method(callable, forms.stream().map(Forms::primary).toList(), result);
            MethodThunks.callWith(plain, given)
                    .ifPresent(check -> styled(convertedForms)
                            .forEach(parameters ->
                                    add(callable, parameters, result, Candidate.Rank.CONVERTED, check, into)));
        }
    }

    private static boolean isCopyConstructor(Function function, List<CppType> types) {
        return function.kind() == Function.Kind.CONSTRUCTOR
                && types.size() == 1
                && types.getFirst().bare().equals(function.name().outer());
    }

    private static Set<List<Crossing>> styled(List<Forms> forms) {
        Set<Style> used = EnumSet.noneOf(Style.class);
        forms.forEach(parameter -> used.addAll(parameter.others().keySet()));
        return COMBINATIONS.stream()
                .map(styles -> styles.stream().filter(used::contains).collect(Collectors.toSet()))
                .distinct()
                .map(styles ->
                        forms.stream().map(parameter -> parameter.in(styles)).toList())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static List<Set<Style>> combine(List<Set<Style>> outer, List<Set<Style>> inner) {
        return outer.stream()
                .flatMap(first -> inner.stream()
                        .map(second ->
                                Stream.concat(first.stream(), second.stream()).collect(Collectors.toSet())))
                .toList();
    }

    private void add(
            Callable callable,
            List<Crossing> parameters,
            Crossing result,
            Candidate.Rank rank,
            @Nullable String check,
            List<Candidate> into) {
        boolean whole = rank == Candidate.Rank.EXACT
                && parameters.size() == callable.inputs().size();
        // Only an override calls such a method, and an override has one form.
        if (!whole && callable.access() instanceof Access.Restricted) {
            return;
        }
        Method method = method(callable, parameters, result);
        into.add(new Candidate(
                whole ? method.withOverriding(callable.overriding()) : method, callable, rank, "", check));
        if (!callable.name().equals("toString") && method.access() instanceof Access.Evaluate) {
            Candidate.Rank twin = rank == Candidate.Rank.CONVERTED ? rank : Candidate.Rank.OTHER_FORM;
            crossings
                    .binaryTwin(result)
                    .ifPresent(bytes -> into.add(
                            new Candidate(method(callable, parameters, bytes), callable, twin, "_bytes", check)));
        }
    }

    private Method method(Callable callable, List<Crossing> crossings, Crossing declared) {
        List<String> names = JavaNames.parameters(
                callable.inputs().stream().map(input -> input.declared().name()).toList());
        List<Parameter> parameters = IntStream.range(0, crossings.size())
                .mapToObj(i -> new Parameter(
                        names.get(i), crossings.get(i), callable.inputs().get(i).effects()))
                .toList();
        Crossing result = ResultLifetimes.ofOverload(declared, parameters);
        Method method = new Method(
                callable.owner(),
                callable.name(),
                callable.kind(),
                callable.display(),
                callable.receiver(),
                ResultLifetimes.withLastingCopies(parameters, result),
                result,
                callable.access(),
                callable.flags());
        return this.crossings.types().infersLifetimes() && parameters.stream().anyMatch(Parameter::losesLaterWrites)
                ? method.with(Method.Flag.DEPRECATED)
                : method;
    }
}

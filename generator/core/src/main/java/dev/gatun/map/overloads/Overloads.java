package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Coded;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Forms.Style;
import dev.gatun.map.callables.Input;
import dev.gatun.map.callables.Report;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.lifetimes.ResultLifetimes;
import dev.gatun.map.types.Crossings;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.thunk.MethodThunks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands a callable into its Java overloads. A style applies to all its parameters at once, so they do not multiply. */
public final class Overloads {
    /** The forms that a pointer or a string has by its type. */
    private static final List<Set<Style>> MEMORY = List.of(
            Set.of(),
            Set.of(Style.ARRAY),
            Set.of(Style.SEGMENT),
            Set.of(Style.ARRAY, Style.BYTES, Style.NATIVE_STRING),
            Set.of(Style.BYTE_POINTER),
            Set.of(Style.NATIVE_STRING));

    /** The forms that only stand in for those, such as bytes for a {@code void*}. They leave a bare null to them. */
    private static final List<Set<Style>> SUBSTITUTES = List.of(
            Set.of(Style.ARRAY, Style.BYTES),
            Set.of(Style.NAME_OR_DATA, Style.ARRAY, Style.RAW_BYTES),
            Set.of(Style.RAW_BYTES, Style.ARRAY),
            Set.of(Style.RAW_BYTES),
            Set.of(Style.NIO),
            Set.of(Style.BYTE_BUFFER, Style.ARRAY),
            Set.of(Style.DATA_POINTER, Style.ARRAY));

    private static final List<Set<Style>> SEQUENCES = List.of(Set.of(), Set.of(Style.VECTOR), Set.of(Style.ELEMENTS));
    private static final List<Set<Style>> OPTIONALS = List.of(Set.of(), Set.of(Style.UNBOXED, Style.ONLY_READ));
    private static final List<Set<Style>> VALUES = List.of(Set.of(), Set.of(Style.JAVA_VALUE));
    private static final List<Set<Style>> CLASSES = List.of(Set.of(), Set.of(Style.CONVERTIBLE));

    /** A method has room for 255 slots, of which a {@code long} takes two. */
    private static final int MOST_SLOTS = 253;

    /** Each way to pick one line of each of those, from the plainest. */
    private static final List<Set<Style>> COMBINATIONS = Stream.of(CLASSES, VALUES, OPTIONALS, SEQUENCES, MEMORY)
            .reduce(Overloads::combine)
            .orElseThrow();

    private static final List<Set<Style>> COMBINATIONS_WITH_SUBSTITUTES = Stream.of(
                    CLASSES, VALUES, OPTIONALS, SEQUENCES, SUBSTITUTES)
            .reduce(Overloads::combine)
            .orElseThrow();

    private final Crossings crossings;
    private final Conversions conversions;
    private final NullDefaults defaults;
    private final Report report;
    private final Map<Choice, List<Set<Style>>> combinations = new HashMap<>();

    public Overloads(Crossings crossings, NullDefaults defaults, Report report) {
        this.defaults = defaults;
        this.crossings = crossings;
        this.conversions = new Conversions(crossings);
        this.report = report;
    }

    public List<Candidate> of(List<Callable> callables) {
        return NullArguments.keepUnambiguous(callables.stream()
                .flatMap(callable -> report.guard(callable, () -> of(callable)).stream())
                .toList());
    }

    private List<Candidate> of(Callable callable) {
        List<Candidate> candidates = new ArrayList<>();
        try {
            Crossing result = resultOf(callable);
            int count = callable.inputs().size();
            List<Forms> forms = new ArrayList<>();
            for (int arity = 0; arity <= count; arity++) {
                if (arity >= count - callable.defaults()) {
                    expand(callable, forms, result, candidates);
                }
                if (arity < count) {
                    forms.add(formsOf(callable, callable.inputs().get(arity)));
                }
            }
        } catch (Unmappable e) {
            report.add(callable, e.reason(), e.detail());
        }
        return candidates;
    }

    public Forms formsOf(Callable callable, Input input) throws Unmappable {
        if (input.fixed() != null) {
            return new Forms(input.fixed());
        }
        Forms forms = callable.overriding() != null
                ? crossings.overriddenParameter(input.type())
                : crossings.parameter(input.type());
        Function function = callable.function();
        return input.restrict(
                function != null ? new FormerArrays(crossings, callable, function).formsOf(input, forms) : forms);
    }

    private void expand(Callable callable, List<Forms> forms, Crossing result, List<Candidate> into) {
        Candidate.Rank rank = Candidate.Rank.EXACT;
        if (forms.stream()
                        .map(each -> each.primary().javaType())
                        .mapToInt(type -> type == Primitive.LONG || type == Primitive.DOUBLE ? 2 : 1)
                        .sum()
                > MOST_SLOTS) {
            report.add(callable, Unbound.Reason.NO_JAVA_FORM, "it has more parameters than a Java method can");
            return;
        }
        for (Styled parameters : styled(NamesAndData.mark(callable, forms))) {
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
        List<Method> pinned = crossings.types().names().pins().methods(callable.owner(), callable.display());
        for (Map<Integer, Conversions.Source> converted : conversions.overloads(types, pinned)) {
            List<Forms> convertedForms = new ArrayList<>(forms);
            List<CppType> given = new ArrayList<>(types);
            // Any value will do for an ellipsis, whose type here is void.
            given.replaceAll(type -> type == Builtin.VOID ? Builtin.INT : type);
            converted.forEach((index, source) -> {
                convertedForms.set(index, source.forms());
                given.set(index, source.type());
            });
            Collection<Styled> overloads = conversions.boxesAValue(types, converted)
                    ? besideABox(types, converted, convertedForms, pinned)
                    : styled(convertedForms);
            Method plain = method(callable, forms.stream().map(Forms::primary).toList(), result);
            MethodThunks.callWith(plain, given)
                    .ifPresent(check -> overloads.forEach(
                            parameters -> add(callable, parameters, result, Candidate.Rank.CONVERTED, check, into)));
        }
    }

    /** Returns the overloads that take their keys plainly, and those of the others that an earlier API has. */
    private Collection<Styled> besideABox(
            List<CppType> types, Map<Integer, Conversions.Source> converted, List<Forms> forms, List<Method> pinned) {
        Map<List<Crossing>, Styled> kept = new LinkedHashMap<>();
        if (!conversions.takesKeyAsView(types, converted)) {
            styled(IntStream.range(0, types.size())
                            .mapToObj(i -> conversions.withPlainText(types.get(i), forms.get(i)))
                            .toList())
                    .forEach(each -> kept.put(each.crossings(), each));
        }
        for (Styled each : pinned.isEmpty() ? List.<Styled>of() : styled(forms)) {
            List<JavaType> taken = each.crossings().stream()
                    .map(crossing -> crossing.javaType().erased())
                    .toList();
            if (pinned.stream().map(Method::parameterTypes).anyMatch(taken::equals)) {
                kept.putIfAbsent(each.crossings(), each);
            }
        }
        return kept.values();
    }

    private static boolean isCopyConstructor(Function function, List<CppType> types) {
        return function.kind() == Function.Kind.CONSTRUCTOR
                && types.size() == 1
                && types.getFirst().bare().equals(function.name().outer());
    }

    /** The parameters of one overload, and whether it leaves a bare null to another. */
    private record Styled(List<Crossing> crossings, boolean yields) {}

    private Collection<Styled> styled(List<Forms> forms) {
        Set<Style> used = EnumSet.noneOf(Style.class);
        forms.forEach(parameter -> used.addAll(parameter.others().keySet()));
        if (forms.stream()
                .map(Forms::others)
                .noneMatch(others -> others.containsKey(Style.ARRAY) && !others.containsKey(Style.DATA_POINTER))) {
            used.remove(Style.DATA_POINTER);
        }
        Map<List<Crossing>, Styled> overloads = new LinkedHashMap<>();
        for (boolean substitutes : List.of(false, true)) {
            for (Set<Style> styles : combinationsOf(new Choice(used, substitutes))) {
                List<Crossing> parameters =
                        forms.stream().map(parameter -> parameter.in(styles)).toList();
                overloads.putIfAbsent(
                        parameters, new Styled(parameters, substitutes || styles.contains(Style.JAVA_VALUE)));
            }
        }
        return overloads.values();
    }

    private record Choice(Set<Style> used, boolean substitutes) {}

    /** There are hundreds of combinations, and few sets of styles that functions use. */
    private List<Set<Style>> combinationsOf(Choice choice) {
        return combinations.computeIfAbsent(
                choice,
                _ -> (choice.substitutes() ? COMBINATIONS_WITH_SUBSTITUTES : COMBINATIONS)
                        .stream()
                                .map(styles -> styles.stream()
                                        .filter(choice.used()::contains)
                                        .collect(Collectors.toSet()))
                                .distinct()
                                .toList());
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
            Styled styled,
            Crossing result,
            Candidate.Rank rank,
            @Nullable String check,
            List<Candidate> into) {
        List<Crossing> parameters = styled.crossings();
        boolean whole = rank == Candidate.Rank.EXACT
                && parameters.size() == callable.inputs().size();
        // Only an override calls such a method, with all that it was given.
        if (callable.access() instanceof Access.Restricted
                && (rank == Candidate.Rank.CONVERTED
                        || parameters.size() < callable.inputs().size())) {
            return;
        }
        if (styled.yields() && callable.flags().contains(Method.Flag.VARARGS)) {
            return;
        }
        Method method = method(callable, styled, result);
        // C++ would go on writing to a copy of the array, where Java never looks.
        if (method.parameters().stream().anyMatch(Parameter::losesLaterWrites)) {
            return;
        }
        // JavaCPP's new Foo(4) is an array of four, which a program would go on to write past the end of.
        boolean looksLikeCount = rank == Candidate.Rank.CONVERTED
                && method.isConstructor()
                && parameters.size() == 1
                && parameters.getFirst().javaType() instanceof Primitive number
                && number != Primitive.BOOLEAN;
        into.add(new Candidate(
                whole ? method.withOverriding(callable.overriding()) : method,
                callable,
                rank,
                looksLikeCount ? Method.OF : "",
                check));
        if (hasTwins(callable)) {
            Candidate.Rank twin = rank == Candidate.Rank.CONVERTED ? rank : Candidate.Rank.OTHER_FORM;
            twinsOf(callable, result)
                    .forEach((suffix, other) ->
                            into.add(new Candidate(method(callable, styled, other), callable, twin, suffix, check)));
        }
    }

    /** The methods that only generated code calls need no twin, and nor does a {@code toString} that Gatun writes. */
    private static boolean hasTwins(Callable callable) {
        return callable.access() instanceof Access.Evaluate
                && (callable.nameSource() == Callable.NameSource.HEADER
                        || !(callable.name().startsWith("$") || callable.name().equals("toString")));
    }

    /** Returns the other forms of a result, by the suffixes of their names. */
    private Map<String, Crossing> twinsOf(Callable callable, Crossing result) {
        Map<String, Crossing> twins = new TreeMap<>();

        crossings.binaryTwin(result).ifPresent(bytes -> twins.put("_bytes", bytes));
        if (callable.function() != null) {
            crossings.widePointer(callable.result()).ifPresent(text -> twins.put("_string", text));
            if (callable.result().equals(Crossings.UNSIGNED_TEXT.cppType())) {
                twins.put("_string", Crossings.UNSIGNED_TEXT);
            }
            CppType.Pointer text = new CppType.Pointer(StandardTypes.STRING);
            if (callable.result().equals(text)
                    || callable.result().equals(new CppType.Reference(StandardTypes.STRING, false))) {
                twins.put(
                        "_ref",
                        new Coded(
                                new ClassName("dev.gatun.runtime", "NativeString"),
                                "StringReferences",
                                text,
                                "strings",
                                Coded.Way.POINTER));
            }
        }
        return twins;
    }

    /** Returns an overload that takes these forms, which no style would have put together. */
    Optional<Candidate> with(Candidate sibling, List<Crossing> parameters, @Nullable String check) {
        List<Candidate> made = new ArrayList<>();
        Callable callable = sibling.callable();
        try {
            add(callable, new Styled(parameters, false), resultOf(callable), Candidate.Rank.OTHER_FORM, check, made);
        } catch (Unmappable e) {
            throw new IllegalStateException("it has an overload already", e);
        }
        return made.stream()
                .filter(each -> each.suffix().equals(sibling.suffix()))
                .findFirst();
    }

    private Crossing resultOf(Callable callable) throws Unmappable {
        return callable.fixedResult() != null ? callable.fixedResult() : crossings.result(callable.result());
    }

    private Method method(Callable callable, Styled styled, Crossing result) {
        Method method = method(callable, styled.crossings(), result);
        return styled.yields() ? method.with(Method.Flag.YIELDS) : method;
    }

    private Method method(Callable callable, List<Crossing> crossings, Crossing declared) {

        List<Parameter> parameters = IntStream.range(0, crossings.size())
                .mapToObj(i -> new Parameter(
                        callable.inputs().get(i).declared().name(),
                        crossings.get(i),
                        callable.inputs().get(i).effects(),
                        defaults.of(callable.inputs().get(i))))
                .toList();
        Crossing result = ResultLifetimes.ofOverload(declared, parameters);
        return new Method(
                callable.owner(),
                callable.name(),
                callable.kind(),
                callable.display(),
                callable.receiver(),
                ResultLifetimes.withLastingCopies(parameters, result),
                result,
                callable.access(),
                callable.flags());
    }
}

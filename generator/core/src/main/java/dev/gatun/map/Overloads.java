package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.crossing.Bond;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Instance;
import dev.gatun.map.Candidate.Rank;
import dev.gatun.map.Forms.Style;
import dev.gatun.model.Access;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Expands a callable into its Java overloads. A style applies to all its parameters at once, so they do not multiply.
 */
final class Overloads {
    private static final List<Set<Style>> MEMORY = List.of(
            Set.of(),
            Set.of(Style.ARRAY),
            Set.of(Style.SEGMENT),
            Set.of(Style.ARRAY, Style.BYTES, Style.NATIVE_STRING),
            Set.of(Style.BYTE_POINTER),
            Set.of(Style.NATIVE_STRING));
    private static final List<Set<Style>> SEQUENCES = List.of(Set.of(), Set.of(Style.VECTOR), Set.of(Style.ELEMENTS));
    private static final List<Set<Style>> OPTIONALS = List.of(Set.of(), Set.of(Style.UNBOXED));

    private final Crossings crossings;
    private final Conversions conversions;
    private final Report report;

    Overloads(Crossings crossings, Report report) {
        this.crossings = crossings;
        this.conversions = new Conversions(crossings);
        this.report = report;
    }

    List<Candidate> of(Callable callable) {
        List<Candidate> candidates = new ArrayList<>();
        try {
            Crossing result = callable.fixedResult != null ? callable.fixedResult : crossings.result(callable.result);
            int count = callable.parameters.size();
            List<Forms> forms = new ArrayList<>();
            for (int arity = 0; arity <= count; arity++) {
                if (arity >= count - callable.defaults) {
                    expand(callable, forms, result, candidates);
                }
                if (arity < count) {
                    CppType type = callable.parameters.get(arity).type();
                    Forms all =
                            callable.overriding == null ? crossings.parameter(type) : crossings.twoWayParameter(type);
                    forms.add(callable.restrict.apply(arity, all));
                }
            }
        } catch (Unmappable e) {
            report.add(callable, e.reason, e.detail);
        }
        return candidates;
    }

    private void expand(Callable callable, List<Forms> forms, Crossing result, List<Candidate> into) {
        Rank rank = Rank.EXACT;
        for (List<Crossing> parameters : styled(forms)) {
            add(callable, parameters, result, rank, "", into);
            rank = Rank.OTHER_FORM;
        }
        Function function = callable.function;
        List<CppType> types = callable.types(forms.size());
        boolean copies = callable.kind != Method.Kind.INSTANCE
                && function != null
                && function.kind() == Function.Kind.CONSTRUCTOR
                && types.size() == 1
                && types.getFirst().bare().equals(function.name().outer());
        if (function == null
                || copies
                || !(callable.access.apply(types.size()) instanceof Access.Expression(String call))) {
            return;
        }
        for (Map<Integer, Conversions.Source> converted : conversions.overloads(types)) {
            List<Forms> convertedForms = new ArrayList<>(forms);
            String check = callable.receiver instanceof Instance object
                    ? call.replace(
                            "@this", "gatun::given<" + (object.constant() ? "const " : "") + object.cppClass() + "&>()")
                    : call;
            for (int i = types.size() - 1; i >= 0; i--) {
                Conversions.Source source = converted.get(i);
                if (source != null) {
                    convertedForms.set(i, source.forms());
                }
                check = check.replace(
                        "@" + i, "gatun::given<" + (source == null ? types.get(i) : source.type()).spelling() + ">()");
            }
            for (List<Crossing> parameters : styled(convertedForms)) {
                add(callable, parameters, result, Rank.CONVERTED, check, into);
            }
        }
    }

    private static Set<List<Crossing>> styled(List<Forms> forms) {
        Set<List<Crossing>> overloads = new LinkedHashSet<>();
        for (Set<Style> optional : OPTIONALS) {
            for (Set<Style> sequence : SEQUENCES) {
                for (Set<Style> memory : MEMORY) {
                    Set<Style> styles = EnumSet.noneOf(Style.class);
                    List.of(optional, sequence, memory).forEach(styles::addAll);
                    overloads.add(forms.stream()
                            .map(parameter -> parameter.in(styles))
                            .toList());
                }
            }
        }
        return overloads;
    }

    private void add(
            Callable callable,
            List<Crossing> parameters,
            Crossing result,
            Rank rank,
            String check,
            List<Candidate> into) {
        boolean whole = rank == Rank.EXACT && parameters.size() == callable.parameters.size();
        // Only an override calls such a method, and an override has one form.
        if (!whole && callable.access.apply(parameters.size()) instanceof Access.Restricted) {
            return;
        }
        Method method = method(callable, parameters, result);
        into.add(new Candidate(whole ? method.withOverriding(callable.overriding) : method, callable, rank, "", check));
        if (!callable.name.equals("toString") && method.access() instanceof Access.Expression) {
            Rank twin = rank == Rank.CONVERTED ? rank : Rank.OTHER_FORM;
            crossings
                    .binaryTwin(result)
                    .ifPresent(bytes -> into.add(
                            new Candidate(method(callable, parameters, bytes), callable, twin, "_bytes", check)));
        }
    }

    private static Method method(Callable callable, List<Crossing> crossings, Crossing declared) {
        List<String> names = parameterNames(
                callable.parameters.stream().map(Function.Parameter::name).toList());
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(callable.flags);
        // A copy of an object that was made for the call depends on that call's arguments.
        Crossing result = declared instanceof Instance copy
                        && copy.bond() == Bond.COPY
                        && !(crossings.getFirst() instanceof Instance)
                ? copy.withBond(Bond.REFERS)
                : declared;
        if (needsLastingFrame(callable, crossings, result)) {
            flags.add(Flag.LASTING);
        }
        return new Method(
                callable.owner,
                callable.name,
                callable.kind,
                callable.display,
                callable.receiver,
                IntStream.range(0, crossings.size())
                        .mapToObj(i -> new Parameter(names.get(i), crossings.get(i)))
                        .toList(),
                result,
                callable.access.apply(crossings.size()),
                flags,
                null);
    }

    /** Returns whether something may still point to the copies of the arguments when the call has returned. */
    private static boolean needsLastingFrame(Callable callable, List<Crossing> parameters, Crossing result) {
        if (parameters.stream().noneMatch(Crossing::makesTemporary)) {
            return false;
        }
        if (callable.flags.stream().anyMatch(Set.of(Flag.KEEPS, Flag.SETS_FIELD, Flag.REBINDS)::contains)) {
            return true;
        }
        boolean makesObjects = parameters.stream()
                .flatMap(Crossing::parts)
                .anyMatch(c -> c instanceof Elements || c instanceof Converted);
        return result.parts().anyMatch(part -> switch (part) {
            case Buffer buffer -> true;
            case Instance object ->
                switch (object.mode()) {
                    case OWNED -> object.bond() != Bond.NONE;
                    case REFERENCE, POINTER -> object.constant() && makesObjects;
                    default -> object.bond() == Bond.VIEW;
                };
            default -> false;
        });
    }

    /** Returns names that are legal and distinct. */
    static List<String> parameterNames(List<String> written) {
        Set<String> used = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String given : written) {
            String name = given.isEmpty() ? "arg" + names.size() : JavaNames.variable(given);
            while (!used.add(name)) {
                name += "_";
            }
            names.add(name);
        }
        return names;
    }
}

package dev.gatun.map.style;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Written;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Pointee;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Report;
import dev.gatun.map.names.Casing;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.overloads.Candidate;
import dev.gatun.map.overloads.Overloads;
import dev.gatun.map.overloads.Signatures;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.model.Addition;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The steps of the Java style, which do nothing in the plain one. A function of C is mapped in its own shape as ever, with the forms
 * that the rules need. Its methods then go behind those that {@link Delegations} makes. All else only gets a new name.
 */
public final class Restyling {
    private final Types types;
    private final Overloads overloads;
    private final Report report;
    private final boolean on;
    private final Map<Callable, Shape> shapes = new HashMap<>();
    private final List<Addition> statuses = new ArrayList<>();

    public Restyling(Crossings crossings, Overloads overloads, Report report) {
        types = crossings.types();
        this.overloads = overloads;
        this.report = report;
        on = types.names().style().isOn();
    }

    public List<Callable> prepare(List<Callable> callables) {
        if (!on) {
            return callables;
        }
        Statuses status = new Statuses(types);
        List<Rule> rules = List.of(status, new Lengths(types, overloads), new Outputs(types), new Homes(types));
        Map<String, Long> namesakes = types.declarations().globals().functions().stream()
                .filter(each -> each.kind() == Function.Kind.FREE)
                .collect(Collectors.groupingBy(each -> each.name().display(), Collectors.counting()));
        Renaming renaming = new Renaming(types, callables);
        List<Callable> prepared = new ArrayList<>();
        for (Callable each : callables) {
            prepared.addAll(report.guard(each, () -> {
                Callable callable = withNullness(each);
                Function function = callable.function();
                if (function == null
                        || !callable.owner().isEmpty()
                        || !isOfC(function)
                        || namesakes.getOrDefault(function.name().display(), 0L) > 1) {
                    return List.of(renaming.apply(callable));
                }
                Shape shape = new Shape(callable, function);
                rules.forEach(rule -> rule.apply(shape, !isOff(rule, shape, rules)));
                status.addText(shape);
                List<Callable> variants = Stream.of(Buffer.Form.ARRAY, Buffer.Form.NIO)
                        .map(form -> variant(shape, form))
                        .distinct()
                        .toList();
                variants.forEach(variant -> shapes.put(variant, shape));
                return variants;
            }));
        }
        status.additions().forEach(statuses::add);
        return prepared;
    }

    private static boolean isOfC(Function function) {
        return (function.kind() == Function.Kind.FREE || function.kind() == Function.Kind.MACRO)
                && function.name().namespaces().isEmpty()
                && function.operatorSymbol().isEmpty()
                && function.templateArguments().isEmpty()
                && function.required() == function.parameters().size()
                && Stream.concat(function.parameterTypes().stream(), Stream.of(function.result()))
                        .noneMatch(type -> type instanceof CppType.Reference
                                || (type.unqualified() instanceof Named named
                                        && (named.name().isStandard() || named.isInstantiated())));
    }

    private boolean isOff(Rule rule, Shape shape, List<Rule> rules) {
        List<Directive> said = types.directives().matching(Directive.Kind.PLAIN, shape.name());
        List<String> known = rules.stream().map(Rule::name).toList();
        if (said.stream().anyMatch(each -> !known.containsAll(each.values()))) {
            throw shape.refusal("the rules are " + String.join(", ", known));
        }
        return said.stream()
                .anyMatch(each -> each.values().isEmpty() || each.values().contains(rule.name()));
    }

    private Callable withNullness(Callable callable) {
        Function function = callable.function();
        if (function == null) {
            return callable;
        }
        Written written = types.declarations().writtenOf(function);
        return callable.toBuilder()
                .withIf(written.ofResult() == Written.Nullness.NULLABLE, Method.Flag.NULLABLE)
                .withIf(written.ofResult() == Written.Nullness.NON_NULL, Method.Flag.NON_NULL)
                .eachInput(input ->
                        written.nullable().contains(function.parameters().indexOf(input.declared()))
                                ? input.with(Parameter.Effect.NULLABLE)
                                : input)
                .build();
    }

    /** Returns the callable that takes its counted memory in one form, where that has such a form. */
    private static Callable variant(Shape shape, Buffer.Form form) {
        Callable.Builder builder = shape.callable.toBuilder();
        shape.forms.forEach((index, crossing) -> builder.changeInput(
                index,
                input -> shape.use(index).isOutput() && crossing instanceof Buffer
                        ? input.withoutEffects().crossingAs(crossing)
                        : input.crossingAs(form == Buffer.Form.NIO ? direct(crossing) : crossing)));
        return builder.build();
    }

    private static Crossing direct(Crossing array) {
        return switch (array) {
            case CString _ -> new Buffer(Buffer.Form.NIO, Pointee.BYTE, CppType.constant(Builtin.CHAR), true, false);
            case Buffer numbers
            when Set.of(Pointee.BYTE, Pointee.SHORT, Pointee.INT, Pointee.LONG, Pointee.FLOAT, Pointee.DOUBLE)
                    .contains(numbers.pointee()) -> numbers.as(Buffer.Form.NIO);
            default -> array;
        };
    }

    /** Has {@code name_bytes} become {@code nameBytes}. */
    public List<Candidate> twins(List<Candidate> candidates) {
        return !on
                ? candidates
                : candidates.stream()
                        .map(each -> each.suffix().startsWith("_")
                                        && each.callable().nameSource() == Callable.NameSource.HEADER
                                ? new Candidate(
                                        each.method(),
                                        each.callable(),
                                        each.rank(),
                                        JavaNames.camel(each.suffix()),
                                        each.check())
                                : each)
                        .toList();
    }

    /** Names the parameters, and puts the methods of C's functions out of sight. */
    public List<Signatures.Taken> hide(List<Signatures.Taken> settled) {
        return !on
                ? settled
                : settled.stream()
                        .map(taken -> {
                            List<Parameter> parameters = taken.method().parameters();
                            List<String> names = JavaNames.parameters(parameters.stream()
                                    .map(each -> Casing.lowerCamel(each.name()))
                                    .toList());
                            Method method = taken.method()
                                    .withParameters(IntStream.range(0, names.size())
                                            .mapToObj(i -> parameters.get(i).named(names.get(i)))
                                            .toList());
                            return new Signatures.Taken(
                                    shapeOf(taken).isPresent()
                                            ? method.named("$" + method.name()).with(Method.Flag.BEHIND)
                                            : method,
                                    taken.candidate());
                        })
                        .toList();
    }

    private Optional<Shape> shapeOf(Signatures.Taken taken) {
        return Optional.ofNullable(taken.candidate()).map(candidate -> shapes.get(candidate.callable()));
    }

    /** Returns what the style declares besides {@code all}, and notes where each comes from in {@code origins}. */
    public List<Declaration> additions(
            List<Signatures.Taken> settled, List<Declaration> all, Map<String, Origin> origins) {
        if (!on) {
            return List.of();
        }
        Map<String, List<Method>> byOwner = all.stream()
                .flatMap(each -> each instanceof Method method ? Stream.of(method) : null)
                .collect(Collectors.groupingBy(Method::owner));
        List<Delegations.Target> targets = settled.stream()
                .flatMap(taken -> shapeOf(taken).stream()
                        .map(shape -> new Delegations.Target(
                                shape,
                                taken.method(),
                                Objects.requireNonNull(taken.candidate()).suffix())))
                .toList();
        List<Declaration> added = new ArrayList<>(new Delegations(types, targets, byOwner).declare(origins));
        added.add(new Addition.Styled(types.names().style().prefixes().all()));
        added.addAll(statuses);
        types.declarations()
                .enums()
                .values()
                .forEach(type -> types.names()
                        .of(type.type())
                        .filter(ClassName::isOwn)
                        .filter(_ -> !types.isOpen(type))
                        .ifPresent(name ->
                                kindsOf(type).forEach(kind -> added.add(new Addition.OfType(name.path(), kind)))));
        for (Named type : types.declarations().classes().keySet()) {
            ClassName name = types.classes().javaName(type);
            if (name.isOwn() && Structs.isPlain(types, type)) {
                List<Method> methods = Stream.concat(
                                byOwner.getOrDefault(name.path(), List.of()).stream(),
                                added.stream()
                                        .flatMap(each -> each instanceof Method method
                                                        && method.owner().equals(name.path())
                                                ? Stream.of(method)
                                                : null))
                        .toList();
                Structs.describe(types, type, methods).ifPresent(added::add);
            }
        }
        return added;
    }

    private List<Addition.Kind> kindsOf(Enumeration type) {
        return types.isFlags(type)
                ? List.of(Addition.Kind.SET_OF, Addition.Kind.BITS_OF)
                : Types.primitiveOf(type).isInteger() ? List.of(Addition.Kind.IS_LISTED) : List.of();
    }
}

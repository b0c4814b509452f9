package dev.gatun.map.style;

import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Variable;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CArray;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.Several;
import dev.gatun.map.names.Casing;
import dev.gatun.map.names.JavaNames;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.model.Addition;
import dev.gatun.model.Declaration;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.Method;
import dev.gatun.model.Method.Flag;
import dev.gatun.model.Parameter;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

/** Makes the methods that programs call for the functions of C, and settles their names. An earlier API's come first. */
final class Delegations {
    /** One overload of a function in its own shape. The {@code suffix} is that of a twin, such as {@code Bytes}. */
    record Target(Shape shape, Method method, String suffix) {
        String key() {
            return shape.name() + " " + suffix;
        }
    }

    private static final Set<Flag> INHERITED = Set.of(Flag.DEPRECATED, Flag.VARARGS, Flag.YIELDS);

    private final Types types;
    private final Homes homes;
    private final List<Target> targets;
    private final Map<String, List<Method>> others;
    private final Set<String> names = new HashSet<>();
    private final Map<String, Declaration> declared = new LinkedHashMap<>();
    private final Map<String, Several> records = new HashMap<>();
    private final Map<Function, List<Target>> byFunction;

    Delegations(Types types, List<Target> targets, Map<String, List<Method>> others) {
        this.types = types;
        this.targets = targets;
        this.others = others;
        homes = new Homes(types);
        byFunction = targets.stream().collect(Collectors.groupingBy(each -> each.shape().function));
    }

    Collection<Declaration> declare(Map<String, Origin> origins) {
        List<List<Target>> families = new ArrayList<>(targets.stream()
                .collect(Collectors.groupingBy(Target::key, TreeMap::new, Collectors.toList()))
                .values());
        families.sort(Comparator.comparing(
                        (List<Target> family) -> pinOf(family.getFirst()).isEmpty())
                .thenComparing(family -> !family.getFirst().suffix().isEmpty())
                .thenComparing(family -> family.getFirst().shape().name().startsWith("_")));
        for (List<Target> family : families) {
            String name = claim(family.getFirst());
            for (Target target : family) {
                for (Method method : methodsOf(target, name)) {
                    declared.putIfAbsent(method.key(), method);
                    origins.putIfAbsent(method.key(), target.shape().callable.origin());
                }
            }
        }
        return declared.values();
    }

    private String ownerOf(Shape shape) {
        return shape.home == null ? "" : types.classes().javaName(shape.home).path();
    }

    private Optional<Method> pinOf(Target target) {
        return types.names().pins().delegations(target.shape().function.name().display()).stream()
                .filter(earlier -> earlier.owner().equals(ownerOf(target.shape()))
                        && ((Delegation) earlier.access())
                                .target()
                                .startsWith("#" + target.method().name() + "("))
                .findFirst();
    }

    private String claim(Target target) {
        Shape shape = target.shape();
        String owner = ownerOf(shape);
        long arity = shape.arguments.stream()
                .filter(each -> each.use().isParameter())
                .count();
        List<String> wishes = homes.wishes(shape).stream()
                .map(name -> name + suffixOf(target))
                .toList();
        Stream<String> pinned = pinOf(target)
                .map(Method::askedFor)
                .filter(_ -> !types.directives().say(Directive.Kind.RENAME, shape.function))
                .stream();
        return Stream.concat(
                        Stream.concat(pinned, wishes.stream()),
                        Stream.iterate(2, n -> n + 1).map(n -> wishes.getFirst() + "_" + n))
                .filter(name -> others.getOrDefault(owner, List.of()).stream()
                        .noneMatch(other ->
                                (other.name().equals(name) || other.name().equals("_" + name))
                                        && other.parameters().size() == arity))
                .filter(name -> names.add(owner + "#" + name))
                .findFirst()
                .orElseThrow();
    }

    /** Unsigned characters that the name calls text are a {@code String} first of all. */
    private static String suffixOf(Target target) {
        Shape shape = target.shape();
        boolean isText = shape.callable.result().equals(Crossings.UNSIGNED_TEXT.cppType())
                && Set.of("text", "string", "str", "name")
                        .contains(shape.words().getLast());
        return !isText ? target.suffix() : target.suffix().isEmpty() ? "Bytes" : "";
    }

    private List<Method> methodsOf(Target target, String name) {
        Shape shape = target.shape();
        Method called = target.method();
        // Every object has close(), which calls such a function by itself.
        if (name.equals("close")
                && shape.size() == 1
                && shape.use(0) == Use.RECEIVER
                && called.parameters().getFirst().is(Parameter.Effect.FREED)) {
            return List.of();
        }
        boolean takesText = !shape.texts.isEmpty()
                && shape.texts.stream().allMatch(i -> called.parameterTypes().get(i) instanceof JavaType.ArrayOf);
        return (takesText ? Stream.of(true, false) : Stream.of(false))
                .map(asText -> method(target, name, asText))
                .flatMap(Delegations::besideInherited)
                .toList();
    }

    /** As in C++, one that a method of {@code Pointer} could be taken for has an underscore, by which that then forwards to it. */
    private static Stream<Method> besideInherited(Method method) {
        String name = method.name();
        boolean clashes = method.owner().isEmpty()
                ? !JavaNames.outsidePointer(name).equals(name)
                : JavaNames.isInherited(name)
                        && !JavaNames.allows(name, method)
                        && (!JavaNames.allowsBeside(name, method)
                                || name.matches("toString|equals")
                                || InheritedMethod.ALL.stream()
                                        .anyMatch(each -> each.name().equals(name)
                                                && each.parameters().size()
                                                        == method.parameters().size()));
        if (!clashes) {
            return Stream.of(method);
        }
        Method marked = method.named("_" + name).insteadOf(name);
        return JavaNames.allowsBeside(name, method) && !name.matches("toString|equals")
                ? Stream.of(marked, method)
                : Stream.of(marked);
    }

    private Method method(Target target, String name, boolean asText) {
        Shape shape = target.shape();
        Method called = target.method();
        List<Delegation.Argument> arguments = new ArrayList<>(shape.arguments);
        List<Parameter> parameters = new ArrayList<>();
        Crossing receiver = null;
        for (int i = 0; i < shape.size(); i++) {
            Parameter given = called.parameters().get(i);
            Crossing form = given.crossing();
            if (asText && shape.texts.contains(i)) {
                arguments.set(i, new Delegation.Argument(Use.TEXT));
                form = new CString(false);
            } else if (shape.use(i) == Use.STRUCTS) {
                form = new CArray(form, shape.target(i).orElseThrow(), shape.type(i));
            } else if (shape.use(i) == Use.RECEIVER) {
                receiver = form;
            }
            if (shape.use(i).isParameter()) {
                parameters.add(new Parameter(
                        given.name(),
                        form,
                        given.effects().stream()
                                .filter(Set.of(Parameter.Effect.NON_NULL, Parameter.Effect.NULLABLE)::contains)
                                .collect(Collectors.toSet())));
            }
        }
        Set<Flag> flags =
                called.flags().stream().filter(INHERITED::contains).collect(Collectors.toCollection(HashSet::new));
        Crossing result = resultOf(target, name);
        nullnessOf(target, result).ifPresent(flags::add);
        return new Method(
                ownerOf(shape),
                name,
                receiver == null ? Method.Kind.STATIC : Method.Kind.INSTANCE,
                called.cppName(),
                receiver,
                parameters,
                result,
                new Delegation(
                        called.key(),
                        arguments,
                        shape.returnsResult,
                        Optional.ofNullable(shape.check).map(this::settled).orElse(null)),
                Set.copyOf(flags));
    }

    private static Optional<Flag> nullnessOf(Target target, Crossing result) {
        Shape shape = target.shape();
        if (result.isWord() || result instanceof Several) {
            return Optional.empty();
        }
        if (!shape.returnsResult) {
            boolean promised = shape.check != null && Intent.of(shape.function).creates() && result instanceof Instance;
            return Optional.of(
                    promised || (result instanceof Instance struct && !struct.isNullable())
                            ? Flag.NON_NULL
                            : Flag.NULLABLE);
        }
        if (target.method().is(Flag.NON_NULL)
                || (shape.check != null && shape.check.success() == Delegation.Success.NON_ZERO)) {
            return Optional.of(Flag.NON_NULL);
        }
        return Optional.of(Flag.NULLABLE)
                .filter(_ -> target.method().is(Flag.NULLABLE)
                        || (target.method().is(Flag.CREATES) && result instanceof Instance made && made.isNullable()));
    }

    private Crossing resultOf(Target target, String name) {
        Shape shape = target.shape();
        List<String> written = new ArrayList<>();
        List<Crossing> values = new ArrayList<>();
        if (shape.returnsResult) {
            written.add(shape.check != null && target.method().result().isWord() ? "status" : "result");
            values.add(target.method().result());
        }
        new TreeMap<>(shape.outputs).forEach((index, value) -> {
            List<String> words = shape.wordsAt(index).stream()
                    .filter(word -> !word.equals("out"))
                    .toList();
            written.add(Casing.canStart(words) ? Casing.lowerCamel(words) : "value");
            values.add(value);
        });
        if (values.size() < 2) {
            return values.isEmpty() ? new Nothing() : values.getFirst();
        }
        Optional<Several> earlier = pinOf(target)
                .flatMap(pin -> pin.result() instanceof Several several ? Optional.of(several) : Optional.empty());
        List<String> components = earlier.filter(each -> each.components().size() == values.size())
                .map(each ->
                        each.components().stream().map(Several.Component::name).toList())
                .orElseGet(() -> JavaNames.parameters(
                        written.stream().map(JavaNames::outsidePointer).toList()));
        return records.computeIfAbsent(target.key(), _ -> {
            String wish = ClassName.own(ownerOf(shape)).simpleName()
                    + JavaNames.camel(name.replaceFirst("^get(?=[A-Z])", "")) + "Result";
            String record = types.names()
                    .claim(Stream.concat(earlier.map(each -> each.javaType().path()).stream(), Stream.of(wish))
                            .toList());
            declared.put(record, new Addition.Outcome(record));
            return new Several(
                    ClassName.own(record),
                    IntStream.range(0, values.size())
                            .mapToObj(i -> new Several.Component(components.get(i), values.get(i)))
                            .toList());
        });
    }

    private Delegation.Check settled(Shape.Check check) {
        Shape.Text text = check.text();
        return new Delegation.Check(
                check.success(),
                check.values(),
                needed(check.test()),
                check.type(),
                text == null ? null : messageOf(text).orElse(null),
                needed(check.release()));
    }

    private String needed(@Nullable Function function) {
        return function == null
                ? ""
                : keyOf(function)
                        .orElseThrow(() ->
                                new InputException("a directive needs " + function.display() + ", which is not bound"));
    }

    /** Returns the overload that takes pointers as they are. */
    private Optional<String> keyOf(Function function) {
        return byFunction.getOrDefault(function, List.of()).stream()
                .filter(each -> each.suffix().isEmpty())
                .map(Target::method)
                .filter(each -> each.parameters().stream()
                        .allMatch(given ->
                                !(given.crossing() instanceof Buffer memory) || memory.form() == Buffer.Form.POINTER))
                .map(Method::key)
                .findFirst();
    }

    private Optional<Delegation.Message> messageOf(Shape.Text text) {
        Variable field = text.field();
        Optional<String> getter = field == null
                ? Optional.of("")
                : others.values().stream()
                        .flatMap(List::stream)
                        .filter(each -> each.cppName().equals(field.name().display())
                                && each.parameters().isEmpty())
                        .map(Method::name)
                        .min(Comparator.comparingInt(String::length));
        return (text.function() == null ? Optional.of("") : keyOf(text.function()))
                .flatMap(function -> getter.map(name -> new Delegation.Message(function, text.argument(), name)));
    }
}

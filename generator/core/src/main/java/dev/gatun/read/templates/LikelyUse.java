package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Intent;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.types.TypePattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way in which a program most likely calls a function template whose parameters no bound instance could fit. */
sealed interface LikelyUse {
    /** One for each of Java's. With fewer, Java would widen an argument that C++ takes as it is. */
    List<Builtin> PRIMITIVES = List.of(
            Builtin.BOOL,
            Builtin.SIGNED_CHAR,
            Builtin.SHORT,
            Builtin.INT,
            Builtin.INT64,
            Builtin.FLOAT,
            Builtin.DOUBLE);

    List<CppType> COMMON_VALUES =
            List.of(Builtin.BOOL, Builtin.INT, Builtin.INT64, Builtin.FLOAT, Builtin.DOUBLE, StandardTypes.STRING);

    /**
     * One call to try.
     *
     * @param written the template arguments that it spells out
     */
    record Call(List<CppType> written, List<CppType> arguments) {}

    /** Returns the calls to try, given the other functions of that name. */
    List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes);

    /** Returns whether the likelier guesses of all other templates come first. */
    default boolean isLongShot() {
        return this instanceof ValueInto
                || this instanceof Samples
                || this instanceof OwnClass
                || equals(new ValueOut(true));
    }

    /**
     * As in {@code parse(T&& input)}. A kind of value that another overload takes is left to that one.
     *
     * @param keys further variables that stand for a string, as in {@code set(K&& key, V&& value)}
     */
    record ValueIn(String variable, Set<String> keys, boolean onlyText) implements LikelyUse {
        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            List<CppType> taken = overloads.stream()
                    .filter(other -> other.required() <= patterns.size()
                            && patterns.size() <= other.parameters().size())
                    .flatMap(other -> IntStream.range(0, patterns.size())
                            .filter(i -> patterns.get(i).reveals(variable))
                            .mapToObj(i -> other.parameterTypes().get(i).bare()))
                    .toList();
            List<CppType> values = new ArrayList<>();
            if (!onlyText
                    && taken.stream().noneMatch(type -> type instanceof Builtin number && number.isArithmetic())) {
                values.addAll(PRIMITIVES);
            }
            if (taken.stream().noneMatch(StandardTypes::isText)) {
                values.add(StandardTypes.STRING);
            }
            return values.stream()
                    .map(value -> new Call(List.of(), resolved(patterns, bound(variable, value, keys))))
                    .toList();
        }
    }

    /**
     * As in {@code T get<T>()}, or with an optional of it.
     *
     * @param onlyNamed whether the result does not depend on the type, as in {@code bool is<T>()}
     */
    record ValueOut(boolean onlyNamed) implements LikelyUse {
        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            return COMMON_VALUES.stream()
                    .map(value -> new Call(List.of(value), resolved(patterns, Map.of())))
                    .toList();
        }
    }

    /** As in {@code read(name, T& value)}. With another verb, the function may well keep the reference. */
    record ValueInto(String variable) implements LikelyUse {
        private static final Set<String> VERBS = Set.of("extract", "fetch", "get", "load", "lookup", "query", "read");

        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            return COMMON_VALUES.stream()
                    .map(value -> new Call(List.of(), resolved(patterns, Map.of(variable, value))))
                    .toList();
        }

        boolean fits(Cursor template, List<TypePattern> open) {
            return open.equals(List.of(
                            new TypePattern.Derived(TypePattern.Step.REFERENCE, new TypePattern.Variable(variable))))
                    && Intent.wordsOf(template.name()).stream().anyMatch(VERBS::contains);
        }
    }

    /**
     * As in {@code write(const std::vector<T>& samples)}, where no other signature may name such a container.
     *
     * @param isContainer whether the variable is named as the container itself, as in {@code fill(Vector* out)}
     */
    record Samples(String variable, boolean isContainer) implements LikelyUse {
        private static final List<CppType> ELEMENTS = List.of(Builtin.INT, Builtin.FLOAT, Builtin.DOUBLE);

        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            return ELEMENTS.stream()
                    .map(element -> new Call(
                            List.of(),
                            patterns.stream()
                                    .map(pattern -> holding(element, pattern)
                                            .or(() -> pattern.resolve(Map.of()))
                                            .orElseThrow())
                                    .toList()))
                    .filter(call -> overloads.stream().noneMatch(other -> startsWith(other, call.arguments())))
                    .toList();
        }

        private static boolean startsWith(Function function, List<CppType> types) {
            return Collections.indexOfSubList(function.parameterTypes(), types) == 0;
        }

        Optional<CppType> holding(CppType element, TypePattern pattern) {
            if (isContainer) {
                return Optional.of(pattern.around(Named.standard("vector", element)))
                        .filter(_ -> pattern.core().equals(new TypePattern.Variable(variable)));
            }
            return pattern.core() instanceof TypePattern.Instance(Name template, List<TypePattern> arguments)
                            && template.isStandard()
                            && Set.of("vector", "valarray").contains(template.simple())
                            && arguments.getFirst().equals(new TypePattern.Variable(variable))
                    ? Optional.of(pattern.around(Named.instance(template, List.of(element))))
                    : Optional.empty();
        }
    }

    /** As in {@code log(Level, Format<Args...> format, Args&&...)}. Java widens an {@code int} in a pair, which prints the same. */
    record Format() implements LikelyUse {
        static final Pattern NAME = Pattern.compile("(?i)\\w*(fmt|format|pattern|msg|message)\\w*");
        private static final CppType TEXT = CppType.constReference(StandardTypes.STRING);
        private static final List<CppType> PAIRED = List.of(Builtin.INT64, Builtin.FLOAT, Builtin.DOUBLE, TEXT);

        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            List<CppType> leading = patterns.subList(0, patterns.size() - 1).stream()
                    .map(pattern -> pattern instanceof TypePattern.Known(CppType type) ? type : TEXT)
                    .toList();
            List<List<CppType>> packs =
                    new ArrayList<>(List.of(List.of(), List.of(Builtin.BOOL), List.of(Builtin.INT)));
            PAIRED.forEach(only -> packs.add(List.of(only)));
            PAIRED.forEach(first -> PAIRED.forEach(second -> packs.add(List.of(first, second))));
            return packs.stream()
                    .map(pack -> new Call(
                            List.of(),
                            Stream.concat(leading.stream(), pack.stream()).toList()))
                    .toList();
        }
    }

    /** As in {@code sort<C>(typename C::Items&)}. A name that many classes have, such as {@code iterator}, gives none away. */
    record MemberType(String variable) implements LikelyUse {
        private static final int MOST_OWNERS = 8;

        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            List<Named> owners = patterns.stream()
                    .flatMap(pattern -> memberOf(pattern).stream())
                    .map(member -> classes.declaring(member))
                    .reduce((some, others) ->
                            some.stream().filter(others::contains).toList())
                    .orElse(List.of());
            return owners.size() > MOST_OWNERS
                    ? List.of()
                    : owners.stream().map(owner -> callFor(owner, patterns)).toList();
        }

        private Call callFor(Named owner, List<TypePattern> patterns) {
            return new Call(
                    List.of(owner),
                    patterns.stream()
                            .map(pattern -> memberOf(pattern)
                                    .map(member ->
                                            pattern.around(new CppType.Spelled(owner.spelling() + "::" + member)))
                                    .or(() -> pattern.resolve(Map.of()))
                                    .orElseThrow())
                            .toList());
        }

        Optional<String> memberOf(TypePattern pattern) {
            return pattern.core() instanceof TypePattern.Other other
                            && other.spelling().matches("(typename )?" + variable + "::\\w+")
                    ? Optional.of(other.spelling().replaceFirst(".*::", ""))
                    : Optional.empty();
        }
    }

    /**
     * As in {@code count(const Graph& graph)}, for the library's own classes.
     *
     * @param members what the template asks of the class
     * @param noun the parameter's name, by which to tell the classes where the members do not
     * @param texts further variables that stand for a string
     */
    record OwnClass(String variable, Set<String> members, String noun, Set<String> texts) implements LikelyUse {
        private static final int MOST_CLASSES = 6;

        @Override
        public List<Call> calls(List<TypePattern> patterns, List<Function> overloads, ClassIndex classes) {
            List<Named> fitting = classes.having(members);
            if (members.isEmpty() || fitting.size() > MOST_CLASSES) {
                fitting = classes.namedLike(noun, fitting);
            }
            if (fitting.size() > MOST_CLASSES) {
                fitting = classes.withoutBases(fitting);
            }
            return fitting.size() > MOST_CLASSES
                    ? List.of()
                    : fitting.stream()
                            .map(type -> new Call(List.of(), resolved(patterns, bound(variable, type, texts))))
                            .toList();
        }
    }

    /** Returns whether a result is that value, or an optional of it. */
    static boolean gives(CppType result, CppType value) {
        return result.bare().equals(value) || result.bare().equals(Named.standard("optional", value));
    }

    /** Returns whether a parameter is {@code T}, {@code const T&} or {@code T&&}. */
    static boolean takesValue(TypePattern pattern, String variable) {
        CppType type = pattern.around(Builtin.INT);
        return pattern.core().equals(new TypePattern.Variable(variable))
                && type.bare() == Builtin.INT
                && !(type instanceof CppType.Reference reference && reference.isMutable());
    }

    private static Map<String, CppType> bound(String variable, CppType type, Set<String> texts) {
        Map<String, CppType> bound = new HashMap<>(Map.of(variable, type));
        texts.forEach(text -> bound.put(text, StandardTypes.STRING));
        return bound;
    }

    private static List<CppType> resolved(List<TypePattern> patterns, Map<String, CppType> bound) {
        return patterns.stream()
                .map(pattern -> pattern.resolve(bound).orElseThrow())
                .toList();
    }
}

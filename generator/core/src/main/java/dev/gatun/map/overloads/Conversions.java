package dev.gatun.map.overloads;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.ConstReference;
import dev.gatun.crossing.Converted;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Primitive;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.ImplicitConstructors;
import dev.gatun.map.types.ClassMapping;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The overloads that implicit conversions give: from a primitive, a string, an enum or a view. */
final class Conversions {
    /** A type that converts to a parameter's class, and the forms that the parameter then has. */
    record Source(CppType type, Forms forms) {}

    /** A class that converts from more kinds of view is a box for anything, and would multiply every function. */
    private static final int MOST_VIEWS = 4;

    private final Crossings crossings;
    private final Map<Named, Map<JavaType, Source>> known = new HashMap<>();

    Conversions(Crossings crossings) {
        this.crossings = crossings;
    }

    /** Returns, for each overload, the parameters that it converts, by index. Those that were {@code pinned} stay. */
    List<Map<Integer, Source>> overloads(List<CppType> parameters, List<Method> pinned) {
        Map<Integer, Map<JavaType, Source>> convertible = new TreeMap<>();
        Set<JavaType> kinds = new LinkedHashSet<>();
        for (int i = 0; i < parameters.size(); i++) {
            Map<JavaType, Source> sources = sourcesOf(parameters.get(i));
            if (!sources.isEmpty()) {
                convertible.put(i, sources);
                kinds.addAll(sources.keySet());
            }
        }
        Set<Map<Integer, Source>> overloads = new LinkedHashSet<>();
        for (JavaType kind : kinds) {
            Map<Integer, Source> ofKind = new TreeMap<>();
            Map<Integer, Source> all = new TreeMap<>();
            Map<Integer, Source> cheap = new TreeMap<>();
            convertible.forEach((index, sources) -> {
                Source source = sources.get(kind);
                if (source == null) {
                    sources.values().stream()
                            .filter(other -> !(other.type().bare() instanceof Builtin))
                            .limit(1)
                            .forEach(other -> all.put(index, other));
                    return;
                }
                ofKind.put(index, source);
                all.put(index, source);
                // A caller who has the costly object, a compiled pattern say, still wants the small ones made.
                CppClass made = crossings.types().declarations().classes().get((Named)
                        parameters.get(index).bare());
                if (made != null && made.is(CppClass.Trait.TRIVIALLY_DESTRUCTIBLE)) {
                    cheap.put(index, source);
                }
            });
            overloads.addAll(List.of(all, ofKind, cheap));
            if (kind.equals(ClassName.STRING)) {
                overloads.add(namesAmong(ofKind, parameters));
            }
            if (kind instanceof Primitive) {
                kinds.stream()
                        .filter(other -> !(other instanceof Primitive))
                        .forEach(other -> overloads.add(beside(ofKind, other, convertible)));
            }
        }
        pinned.stream()
                .filter(method -> !convertible.isEmpty() && method.parameters().size() == parameters.size())
                .forEach(method -> overloads.add(asIn(method, convertible)));
        overloads.remove(Map.<Integer, Source>of());
        return new ArrayList<>(overloads);
    }

    /**
     * Returns the strings that are names, for a caller who has the other arguments as objects. They are those that make no
     * box, or else those that make the class of the first.
     */
    private Map<Integer, Source> namesAmong(Map<Integer, Source> strings, List<CppType> parameters) {
        Map<Integer, Source> names = new TreeMap<>(strings);
        if (!names.keySet().removeIf(index -> isBox(parameters.get(index)))) {
            CppType first = parameters.get(Collections.min(strings.keySet())).bare();
            names.keySet().removeIf(index -> !parameters.get(index).bare().equals(first));
        }
        return names;
    }

    /** Returns whether a class is a box for any value, as a JSON value is: both text and numbers convert to it. */
    private boolean isBox(CppType parameter) {
        Set<JavaType> kinds = sourcesOf(parameter).keySet();
        return kinds.contains(ClassName.STRING) && kinds.stream().anyMatch(Primitive.class::isInstance);
    }

    private boolean isText(CppType parameter) {
        return sourcesOf(parameter).containsKey(ClassName.STRING) && !isBox(parameter);
    }

    /** Returns whether an overload puts something other than text in a box. There is one such for each kind of value, so it takes a key only as a string or as the key's own class. */
    boolean boxesAValue(List<CppType> parameters, Map<Integer, Source> converted) {
        return converted.entrySet().stream()
                .anyMatch(each -> isBox(parameters.get(each.getKey()))
                        && !each.getValue().forms().primary().javaType().equals(ClassName.STRING));
    }

    /** Returns whether an overload makes a key from a view of its text. */
    boolean takesKeyAsView(List<CppType> parameters, Map<Integer, Source> converted) {
        return converted.entrySet().stream()
                .anyMatch(each -> isText(parameters.get(each.getKey()))
                        && isView(each.getValue().type().bare()));
    }

    /** Returns the forms of a parameter without those that give an object its text as an array or a vector. */
    Forms withPlainText(CppType parameter, Forms forms) {
        CppType element = crossings.types().declarations().viewElements().get(parameter.bare());
        boolean isChars = element != null && element.unqualified().spelling().matches("w?char(\\d*_t)?");
        Forms plain =
                isChars || isText(parameter) ? forms.without(Set.of(Forms.Style.VECTOR, Forms.Style.ELEMENTS)) : forms;
        return CppRanking.converts(forms.primary()) ? plain.without(Set.of(Forms.Style.BYTES)) : plain;
    }

    /** Returns what an earlier overload converts, or nothing if a source is gone. A new source may displace it otherwise. */
    private static Map<Integer, Source> asIn(Method earlier, Map<Integer, Map<JavaType, Source>> convertible) {
        Map<Integer, Source> converted = new TreeMap<>();
        for (int i = 0; i < earlier.parameters().size(); i++) {
            Crossing crossing = earlier.parameters().get(i).crossing();
            if (crossing.parts().anyMatch(Converted.class::isInstance)) {
                Source source = convertible.getOrDefault(i, Map.of()).get(crossing.javaType());
                if (source == null) {
                    return Map.of();
                }
                converted.put(i, source);
            }
        }
        return converted;
    }

    /** Returns some numbers with the other parameters made from one kind of source, as in {@code range(3, FLOAT)}. */
    private static Map<Integer, Source> beside(
            Map<Integer, Source> numbers, JavaType kind, Map<Integer, Map<JavaType, Source>> convertible) {
        Map<Integer, Source> both = new TreeMap<>(numbers);
        convertible.forEach((index, sources) -> {
            if (sources.containsKey(kind)) {
                both.putIfAbsent(index, sources.get(kind));
            }
        });
        return both;
    }

    /** Returns the sources by Java type. */
    private Map<JavaType, Source> sourcesOf(CppType parameter) {
        if (parameter.bare() instanceof Named optional && StandardTypes.is(optional, "optional")) {
            return parameter instanceof CppType.Reference reference && reference.isMutable()
                    ? Map.of()
                    : numbersOf(optional);
        }
        if (!(parameter.bare() instanceof Named type)
                || (parameter instanceof CppType.Reference reference && reference.isMutable())
                || !crossings.types().declarations().classes().containsKey(type)) {
            return Map.of();
        }
        Map<JavaType, Source> sources = new LinkedHashMap<>(known.computeIfAbsent(type, this::find));
        if (parameter instanceof CppType.Reference reference && !reference.rvalue()) {
            sources.replaceAll(
                    (kind, source) -> new Source(source.type(), source.forms().map(ConstReference::new)));
        }
        return sources;
    }

    /** Returns the numbers that convert to an optional's value. Other sources would make a {@code null} ambiguous. */
    private Map<JavaType, Source> numbersOf(Named optional) {
        Map<JavaType, Source> numbers = new LinkedHashMap<>();
        sourcesOf(optional.arguments().getFirst()).forEach((kind, source) -> {
            if (source.type().bare() instanceof Builtin) {
                numbers.put(
                        kind,
                        new Source(
                                source.type(),
                                source.forms().map(value -> new Maybe(Maybe.Form.UNBOXED, value, optional))));
            }
        });
        return numbers;
    }

    private Map<JavaType, Source> find(Named type) {
        Map<JavaType, Source> sources = new LinkedHashMap<>();
        List<CppType> from = ImplicitConstructors.sources(
                        type, crossings.types().declarations())
                .filter(source -> isSource(source, type))
                .sorted(Comparator.comparingInt(Conversions::preference))
                .toList();
        boolean takesAnyView =
                from.stream().map(CppType::bare).filter(this::isView).distinct().count() > MOST_VIEWS;
        for (CppType source : from) {
            if (takesAnyView && isView(source.bare())) {
                continue;
            }
            try {
                Forms forms = crossings
                        .parameter(source)
                        .without(Set.of(Forms.Style.BYTE_POINTER))
                        .map(c -> new Converted(c, type));
                sources.putIfAbsent(forms.primary().javaType(), new Source(source, forms));
            } catch (Unmappable reportedWithTheConstructor) {
                // The other sources still give their overloads.
            }
        }
        crossings
                .types()
                .registry()
                .ofClass(type)
                .flatMap(ClassMapping::convertingText)
                .ifPresent(text -> sources.putIfAbsent(
                        text.javaType(), new Source(StandardTypes.STRING, new Forms(new Converted(text, type)))));
        return sources;
    }

    private boolean isView(CppType type) {
        return type instanceof Named named
                && crossings.types().declarations().viewElements().containsKey(named);
    }

    private boolean isSource(CppType source, Named target) {
        if (source instanceof CppType.Reference reference && reference.isMutable()) {
            return false;
        }
        Map<Named, CppType> views = crossings.types().declarations().viewElements();
        return switch (source.bare()) {
            case Builtin builtin -> builtin.isArithmetic() && !views.containsKey(target);
            case CppType.Pointer(CppType chars) -> chars.equals(CppType.constant(Builtin.CHAR));
            case Named named ->
                !named.equals(target)
                        && (named.kind() == Named.Kind.ENUM
                                || crossings
                                        .types()
                                        .registry()
                                        .ofValue(named)
                                        .filter(ValueMapping::isConversionSource)
                                        .isPresent()
                                || views.containsKey(named));
            default -> false;
        };
    }

    /**
     * Signed before unsigned, integers before plain enums, and strings that keep their NULs before those that do not.
     */
    private static int preference(CppType source) {
        return switch (source.bare()) {
            case Builtin builtin -> builtin.isUnsigned() || builtin == Builtin.LONG || builtin.isOtherReal() ? 1 : 0;
            case CppType.Pointer pointer -> 3;
            default -> 2;
        };
    }
}

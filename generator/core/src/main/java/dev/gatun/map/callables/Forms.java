package dev.gatun.map.callables;

import dev.gatun.crossing.Crossing;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The Java types that one parameter takes: its own, and another for each style of overload that concerns it. */
public record Forms(Crossing primary, Map<Style, Crossing> others) {
    public enum Style {
        /** A {@code String} for a name and a {@code byte[]} for data, in a function that takes both as text. */
        NAME_OR_DATA,
        /** A {@code byte[]} for a {@code void*}. Like the next three it comes before an array, where a line has both. */
        RAW_BYTES,
        /** The pointer for bytes, beside the arrays of one that take a function's results. */
        DATA_POINTER,
        BYTE_BUFFER,
        NIO,
        ARRAY,
        SEGMENT,
        BYTES,
        BYTE_POINTER,
        NATIVE_STRING,
        VECTOR,
        ELEMENTS,
        UNBOXED,
        /** A class of the JDK in place of a generated one. */
        JAVA_VALUE,
        /** The interface of the classes that convert to the parameter's. */
        CONVERTIBLE,
        /** The value itself in place of an array of one, for a call that only reads it. */
        ONLY_READ
    }

    public Forms(Crossing only) {
        this(only, Map.of());
    }

    public Forms with(Style style, Crossing crossing) {
        Map<Style, Crossing> more = new EnumMap<>(Map.of(style, crossing));
        more.putAll(others);
        return new Forms(primary, more);
    }

    public Forms without(Set<Style> styles) {
        Map<Style, Crossing> fewer = new EnumMap<>(Style.class);
        fewer.putAll(others);
        fewer.keySet().removeAll(styles);
        return new Forms(primary, fewer);
    }

    public Forms map(UnaryOperator<Crossing> change) {
        Map<Style, Crossing> changed = new EnumMap<>(Style.class);
        others.forEach((style, crossing) -> changed.put(style, change.apply(crossing)));
        return new Forms(change.apply(primary), changed);
    }

    public Crossing in(Set<Style> styles) {
        return others.entrySet().stream()
                .filter(entry -> styles.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(primary);
    }
}

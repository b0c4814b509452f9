package dev.gatun.map.callables;

import dev.gatun.crossing.Crossing;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The Java types that one parameter takes: its own, and another for each style of overload that concerns it. */
public record Forms(Crossing primary, Map<Style, Crossing> others) {
    public enum Style {
        ARRAY,
        SEGMENT,
        BYTES,
        BYTE_POINTER,
        NATIVE_STRING,
        VECTOR,
        ELEMENTS,
        UNBOXED,
        /** A class of the JDK in place of a generated one. */
        JAVA_VALUE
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

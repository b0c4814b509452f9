package dev.gatun.map;

import dev.gatun.crossing.Crossing;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The Java types that one parameter takes: its own, and another for each style of overload that concerns it. */
record Forms(Crossing primary, Map<Style, Crossing> others) {
    enum Style {
        ARRAY,
        SEGMENT,
        BYTES,
        BYTE_POINTER,
        NATIVE_STRING,
        VECTOR,
        ELEMENTS,
        UNBOXED
    }

    Forms(Crossing only) {
        this(only, Map.of());
    }

    Forms with(Style style, Crossing crossing) {
        Map<Style, Crossing> more = new EnumMap<>(Map.of(style, crossing));
        more.putAll(others);
        return new Forms(primary, more);
    }

    Forms without(Style... styles) {
        Map<Style, Crossing> fewer = new EnumMap<>(Style.class);
        fewer.putAll(others);
        fewer.keySet().removeAll(Set.of(styles));
        return new Forms(primary, fewer);
    }

    Forms map(UnaryOperator<Crossing> change) {
        Map<Style, Crossing> changed = new EnumMap<>(Style.class);
        others.forEach((style, crossing) -> changed.put(style, change.apply(crossing)));
        return new Forms(change.apply(primary), changed);
    }

    Crossing in(Set<Style> styles) {
        return others.entrySet().stream()
                .filter(entry -> styles.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(primary);
    }
}

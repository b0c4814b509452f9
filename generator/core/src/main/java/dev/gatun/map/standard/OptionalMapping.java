package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Maybe;
import dev.gatun.crossing.Scalar;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.map.types.ValueMapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** {@code std::optional}: a parameter takes null for empty, and a result is an {@code Optional}. */
final class OptionalMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "optional");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        Forms value = crossings.twoWayParameter(type.arguments().getFirst().unqualified());
        Forms optional = value.map(crossing -> new Maybe(Maybe.Form.NULLABLE, crossing, type));
        return value.primary() instanceof Scalar
                ? optional.with(Forms.Style.UNBOXED, new Maybe(Maybe.Form.UNBOXED, value.primary(), type))
                : optional;
    }

    @Override
    public Optional<Forms> replaceable(Named type, boolean reference, Crossings crossings) throws Unmappable {
        Crossing in = byValue(type, crossings).primary();
        Crossing out =
                new Maybe(Maybe.Form.NULLABLE, crossings.result(type.arguments().getFirst()), type);
        return in.javaType().equals(out.javaType()) && !(in.javaType() instanceof JavaType.Generic)
                ? Optional.of(new Forms(new InOut(in, out, type, reference))
                        .with(Forms.Style.ONLY_READ, new InOut(in, null, type, reference)))
                : Optional.empty();
    }

    @Override
    public Crossing result(Named type, boolean reference, Crossings crossings) throws Unmappable {
        Types types = crossings.types();
        CppType value = type.arguments().getFirst();
        // What cannot be copied out of an optional is borrowed from it.
        boolean borrowed = reference
                && types.asClass(value)
                        .filter(types.declarations().classes()::containsKey)
                        .filter(types.classes()::isCopyable)
                        .isEmpty();
        return new Maybe(Maybe.Form.OPTIONAL, crossings.result(borrowed ? CppType.constReference(value) : value), type);
    }

    @Override
    public boolean pointsElsewhere(Named type, Predicate<CppType> other) {
        return other.test(type.arguments().getFirst());
    }
}

package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.Maybe;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;
import java.util.List;

/** {@code std::initializer_list}, as a Java array. */
final class InitializerListMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "initializer_list");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        return new Forms(crossings.elements(CppType.constant(type.arguments().getFirst()), type, true));
    }

    @Override
    public Crossing result(Named type, boolean reference, Crossings crossings) throws Unmappable {
        CppType element = CppType.constant(type.arguments().getFirst());
        Crossing each = crossings.result(CppType.constReference(element));
        // Java has no arrays of a generic type.
        Crossing plain =
                each instanceof Maybe maybe ? new Maybe(Maybe.Form.NULLABLE, maybe.value(), maybe.cppType()) : each;
        return new Elements(plain, Crossings.packed(element), element, type, true);
    }
}

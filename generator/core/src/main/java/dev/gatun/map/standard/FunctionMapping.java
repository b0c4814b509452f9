package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.NameParts;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;
import java.util.List;
import java.util.Optional;

/** {@code std::function}, as a generated functional interface. */
final class FunctionMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "function");
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    public Optional<String> namePart(Named type, NameParts parts) {
        return Optional.of(parts.of(type.arguments().getFirst()));
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        return new Forms(crossings.interfaces().crossing(type));
    }

    @Override
    public Forms byConstReference(Named type, Crossings crossings) throws Unmappable {
        return byValue(type, crossings);
    }
}

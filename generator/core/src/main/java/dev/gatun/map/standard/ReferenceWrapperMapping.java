package dev.gatun.map.standard;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.Instance;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.names.NameParts;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** {@code std::reference_wrapper} of a class, as the object that it refers to. */
final class ReferenceWrapperMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "reference_wrapper") && known.isOfClass(type);
    }

    @Override
    public List<CppType> contents(Named type) {
        return type.arguments().subList(0, 1);
    }

    @Override
    public Optional<String> namePart(Named type, NameParts parts) {
        return parts.precise()
                ? Optional.empty()
                : Optional.of(parts.of(type.arguments().getFirst()));
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        return new Forms(crossings.types().instance(type.arguments().getFirst(), Instance.Mode.REFERENCE));
    }

    @Override
    public boolean pointsElsewhere(Named type, Predicate<CppType> other) {
        return true;
    }
}

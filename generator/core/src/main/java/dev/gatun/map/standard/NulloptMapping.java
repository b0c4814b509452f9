package dev.gatun.map.standard;

import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.crossing.NoValue;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.ValueMapping;

/** {@code std::nullopt_t}, as the runtime's enum of one value. */
final class NulloptMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.is(type, "nullopt_t");
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) {
        return new Forms(new NoValue());
    }
}

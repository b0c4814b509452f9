package dev.gatun.map.standard;

import dev.gatun.cpp.KnownTypes;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Unmappable;
import dev.gatun.map.types.Crossings;
import dev.gatun.map.types.Types;
import dev.gatun.map.types.ValueMapping;

/** The results of three-way comparisons. A function that returns one returns its sign, and nothing else takes one. */
final class OrderingMapping implements ValueMapping {
    @Override
    public boolean matches(Named type, KnownTypes known) {
        return StandardTypes.isOrdering(type);
    }

    @Override
    public Forms byValue(Named type, Crossings crossings) throws Unmappable {
        throw Types.unsupported(type);
    }
}

package dev.gatun.model;

import dev.gatun.crossing.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * A value that the compiler knows: a {@code static final} field, or an enumerator if its owner is an enum.
 *
 * @param primitive null for a string
 * @param value the string, or the number as Java prints it
 * @param after the enumerator before it
 */
public record Constant(
        String owner,
        String name,
        String cppName,
        @Nullable Primitive primitive,
        String value,
        String after,
        boolean deprecated)
        implements Declaration.Member {
    @Override
    public String key() {
        return owner + "#" + name;
    }
}

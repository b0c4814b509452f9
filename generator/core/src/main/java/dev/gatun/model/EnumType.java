package dev.gatun.model;

import dev.gatun.crossing.Primitive;

/**
 * An {@code enum class}. Its enumerators are {@link Constant}s.
 *
 * @param open whether any value is valid, which makes it a record
 */
public record EnumType(
        String name, String cppName, String cppType, Primitive primitive, boolean open, boolean deprecated)
        implements Declaration.Type {
    @Override
    public String label() {
        return name + (open ? " record of " : " enum of ") + primitive.keyword();
    }
}

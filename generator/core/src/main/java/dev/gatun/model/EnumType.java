package dev.gatun.model;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Primitive;

/**
 * An {@code enum class}, or a plain enum that overloads must tell from a number. Its enumerators are {@link Constant}s.
 *
 * @param open whether any value is valid, which makes it a record
 */
public record EnumType(
        String name, String cppName, CppType cppType, Primitive primitive, boolean open, boolean deprecated)
        implements Declaration.Type {
    /** Each takes 19 bytes of an initialiser, which may have 65,535. */
    public static final int MOST_IN_A_CLASS = 3_400;

    public EnumType {
        cppType = cppType.stored();
    }

    @Override
    public EnumType asDeprecated() {
        return new EnumType(name, cppName, cppType, primitive, open, true);
    }
}

package dev.gatun.crossing;

import dev.gatun.cpp.CppType;

/** An {@code enum class}, as a Java enum or, if it is {@code open} to any value, a record. */
public record EnumValue(ClassName javaType, Primitive primitive, CppType cppType, boolean open) implements Crossing {
    public EnumValue {
        cppType = cppType.stored();
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

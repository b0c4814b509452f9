package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * A value that the compiler knows: a {@code static final} field, or an enumerator if its owner is an enum.
 *
 * @param primitive null for a string
 * @param value the string, or the number as Java prints it
 * @param after the enumerator before it
 * @param enumType set for the enumerator of a plain enum that has a Java type, where it stands in the scope around that
 */
public record Constant(
        String owner,
        String name,
        String cppName,
        @Nullable Primitive primitive,
        String value,
        String after,
        boolean deprecated,
        @Nullable ClassName enumType)
        implements Declaration.Member {
    public Constant(
            String owner,
            String name,
            String cppName,
            @Nullable Primitive primitive,
            String value,
            String after,
            boolean deprecated) {
        this(owner, name, cppName, primitive, value, after, deprecated, null);
    }

    public JavaType javaType() {
        return enumType != null ? enumType : primitive != null ? primitive : ClassName.STRING;
    }

    @Override
    public String key() {
        return owner + "#" + name;
    }
}

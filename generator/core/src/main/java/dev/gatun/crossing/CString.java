package dev.gatun.crossing;

/** {@code const char*}, as a {@code String} or, if {@code binary}, bytes that get a NUL after them. */
public record CString(boolean binary) implements Crossing {
    @Override
    public JavaType javaType() {
        return binary ? new JavaType.ArrayOf(Primitive.BYTE) : ClassName.STRING;
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}

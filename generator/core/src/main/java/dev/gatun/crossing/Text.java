package dev.gatun.crossing;

/** {@code std::string} or {@code std::string_view}, as a {@code String} or, if {@code binary}, its bytes. */
public record Text(boolean view, boolean binary) implements Crossing {
    @Override
    public JavaType javaType() {
        return binary ? new JavaType.ArrayOf(Primitive.BYTE) : ClassName.STRING;
    }

    @Override
    public boolean makesTemporary() {
        return view;
    }
}

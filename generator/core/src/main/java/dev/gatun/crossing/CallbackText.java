package dev.gatun.crossing;

/** A {@code const char*} that a lambda is given as a {@code String}. */
public record CallbackText(Form form) implements Crossing {
    public enum Form {
        TERMINATED,
        /** The next parameter is the number of its bytes. */
        COUNTED,
        /** It is a format, and the {@code va_list} after it has no Java parameter. */
        FORMATTED
    }

    @Override
    public JavaType javaType() {
        return ClassName.STRING;
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}

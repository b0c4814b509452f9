package dev.gatun.crossing;

/** A non-const {@code std::string&} or {@code std::string*}, as a {@code StringBuilder} or a {@code NativeString}. */
public record EditableText(boolean reference, boolean binary) implements Crossing {
    @Override
    public JavaType javaType() {
        return binary ? new ClassName("dev.gatun.runtime", "NativeString") : ClassName.lang("StringBuilder");
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}

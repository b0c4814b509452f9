package dev.gatun.crossing;

/**
 * The {@code ...} of a C function, as {@code Object...}.
 *
 * @param reals how many doubles the fixed parameters leave registers for
 */
public record Variadic(int reals) implements Crossing {
    @Override
    public JavaType javaType() {
        return new JavaType.ArrayOf(ClassName.lang("Object"));
    }
}

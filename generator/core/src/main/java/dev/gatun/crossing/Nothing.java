package dev.gatun.crossing;

/** {@code void}. */
public record Nothing() implements Crossing {
    @Override
    public JavaType javaType() {
        return new JavaType.NoResult();
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

package dev.gatun.crossing;

import java.util.List;

/** An enum whose values are combined, as an {@code EnumSet}. */
public record EnumFlags(EnumValue flag) implements Crossing {
    @Override
    public JavaType javaType() {
        return new JavaType.Generic(new ClassName("java.util", "EnumSet"), List.of(flag.javaType()));
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

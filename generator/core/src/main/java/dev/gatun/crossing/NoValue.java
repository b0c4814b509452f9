package dev.gatun.crossing;

/** {@code std::nullopt_t}. */
public record NoValue() implements Crossing {
    @Override
    public ClassName javaType() {
        return new ClassName("dev.gatun.runtime", "Nullopt");
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

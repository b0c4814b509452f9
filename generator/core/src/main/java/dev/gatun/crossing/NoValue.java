package dev.gatun.crossing;

/** {@code std::nullopt_t}. */
public record NoValue() implements Crossing {
    private static final String NULLOPT = "dev.gatun.runtime:Nullopt";

    @Override
    public String javaType() {
        return JavaTypes.type(NULLOPT);
    }

    @Override
    public String toWord(String value) {
        return value + ".ordinal()";
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return JavaTypes.scope(NULLOPT) + ".values()[(int) " + word + "]";
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "(static_cast<void>(" + word + "), std::nullopt)";
    }

    @Override
    public String fromCpp(String value) {
        return new Nothing().fromCpp(value);
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

package dev.gatun.crossing;

/** {@code void}. */
public record Nothing() implements Crossing {
    @Override
    public String javaType() {
        return "void";
    }

    @Override
    public String toWord(String value) {
        return value;
    }

    @Override
    public String fromWord(String word, Lenders lenders) {
        return word;
    }

    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "static_cast<void>(" + word + ")";
    }

    @Override
    public String fromCpp(String value) {
        return "(static_cast<void>(" + value + "), 0)";
    }

    @Override
    public boolean isWord() {
        return true;
    }
}

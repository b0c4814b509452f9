package dev.gatun.crossing;

/** An object that a converting constructor makes from the argument. */
public record Converted(Crossing inner, String cppClass) implements Wrapper {
    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "static_cast<" + cppClass + ">(" + inner.toCpp(word, temporaries) + ")";
    }
}

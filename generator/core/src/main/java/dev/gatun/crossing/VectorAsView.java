package dev.gatun.crossing;

/** A view of the elements of a vector. */
public record VectorAsView(Crossing inner, String cppView) implements Wrapper {
    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "gatun::view_of<" + cppView + ">(" + inner.toCpp(word, temporaries) + ")";
    }
}

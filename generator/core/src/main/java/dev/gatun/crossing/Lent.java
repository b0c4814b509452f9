package dev.gatun.crossing;

/** A value that is made for the call and passed by const reference. */
public record Lent(Crossing inner) implements Wrapper {
    @Override
    public String toCpp(String word, Temporaries temporaries) {
        return "gatun::lend(" + temporaries.keep(inner.toCpp(word, temporaries)) + ")";
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}

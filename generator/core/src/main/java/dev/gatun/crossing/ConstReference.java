package dev.gatun.crossing;

/** A value that is made for the call and passed by const reference. */
public record ConstReference(Crossing inner) implements Wrapper {
    @Override
    public boolean makesTemporary() {
        return true;
    }
}

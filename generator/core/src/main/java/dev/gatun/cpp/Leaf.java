package dev.gatun.cpp;

/** A function whose whole body is visible, and that cannot loop, throw, block or call back. */
public sealed interface Leaf {
    record Computation() implements Leaf {}

    /** It only returns this field of its own class, which has the type of the result. */
    record Getter(String field) implements Leaf {}
}

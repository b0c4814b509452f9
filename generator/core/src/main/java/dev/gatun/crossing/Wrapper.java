package dev.gatun.crossing;

import java.util.stream.Stream;

/** A crossing that is another one to Java, and only adds a step on the way into C++. */
public sealed interface Wrapper extends Crossing permits Lent, Converted, VectorAsView {
    Crossing inner();

    @Override
    default String javaType() {
        return inner().javaType();
    }

    @Override
    default String boxedType() {
        return inner().boxedType();
    }

    @Override
    default String toWord(String value) {
        return inner().toWord(value);
    }

    @Override
    default String fromWord(String word, Lenders lenders) {
        return inner().fromWord(word, lenders);
    }

    @Override
    default String fromCpp(String value) {
        return inner().fromCpp(value);
    }

    @Override
    default Lending lending() {
        return inner().lending();
    }

    @Override
    default boolean makesTemporary() {
        return inner().makesTemporary();
    }

    @Override
    default Stream<Crossing> parts() {
        return Stream.concat(Stream.of(this), inner().parts());
    }
}

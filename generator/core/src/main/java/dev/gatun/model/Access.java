package dev.gatun.model;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a method reaches its C++. */
public sealed interface Access {
    /** A thunk evaluates {@code cpp}, in which {@code @this} is the receiver and {@code @0} the first argument. */
    record Expression(String cpp) implements Access {
        /** Returns the argument list that passes on {@code count} arguments. */
        public static String arguments(int count) {
            return IntStream.range(0, count).mapToObj(i -> "@" + i).collect(Collectors.joining(", ", "(", ")"));
        }
    }

    /** Java reads or writes a field itself, at the offset that the table gives. */
    record Field(String cppClass, String path, int bits) implements Access {}

    /** The method only returns a field, which may be private. Java reads that, unless some platform needs the call. */
    record Getter(Field field, Expression call) implements Access {}

    /** Only an override may call it. */
    record Restricted() implements Access {}
}

package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a method in Java style reaches its function: through a method of the function's own shape, which programs do not see.
 *
 * @param target the key of that {@linkplain Method.Flag#BEHIND method}
 * @param arguments one for each of its parameters
 * @param returnsResult whether its result is returned, before any outputs
 */
public record Delegation(
        String target,
        List<Argument> arguments,
        boolean returnsResult,
        @Nullable Check check) implements Access {
    /** Where an argument comes from. */
    public enum Use {
        RECEIVER,
        /** The next parameter, as it is. */
        GIVEN,
        /** The bytes of the next parameter. */
        TEXT,
        /** The elements of the next parameter, side by side. */
        STRUCTS,
        /** The length of another argument. */
        LENGTH,
        /** A cell that starts as such a length, and is an output. */
        LENGTH_CELL,
        OUTPUT,
        /** A cell that the call fills in if it fails. */
        ERROR;

        public boolean isParameter() {
            return this == GIVEN || this == TEXT || this == STRUCTS;
        }

        public boolean isOutput() {
            return this == OUTPUT || this == LENGTH_CELL;
        }

        public boolean isLength() {
            return this == LENGTH || this == LENGTH_CELL;
        }
    }

    /** A length is {@code of} the argument at that index. */
    public record Argument(Use use, int of) {
        public Argument {
            of = use.isLength() ? of : -1;
        }

        public Argument(Use use) {
            this(use, -1);
        }
    }

    public enum Success {
        LISTED,
        NON_NEGATIVE,
        /** Also true, and a pointer that is not null. */
        NON_ZERO,
        /** A function of the library says that the result is no error. */
        TESTED,
        /** The result says nothing, and only an {@link Use#ERROR} does. */
        ANY
    }

    /**
     * What tells a failure, and what is then thrown. The functions are the keys of methods, or nothing.
     *
     * @param values those that are {@link Success#LISTED}
     * @param type the enum or the {@link Addition.StatusType} whose {@code Thrown} it is, if there is one
     * @param release frees an {@link Use#ERROR}
     */
    public record Check(
            Success success,
            List<Long> values,
            String test,
            @Nullable ClassName type,
            @Nullable Message message,
            String release) {}

    /**
     * The library's text for a failure.
     *
     * @param function is given the {@code argument}. With none, that holds the text itself
     * @param argument an index, {@link #STATUS} or {@link #NOTHING}
     * @param field the getter that leads on to the text, if one is needed
     */
    public record Message(String function, int argument, String field) {
        public static final int STATUS = -1;
        public static final int NOTHING = -2;
    }

    public Stream<Integer> indexesOf(Predicate<Use> wanted) {
        return IntStream.range(0, arguments.size())
                .filter(i -> wanted.test(arguments.get(i).use()))
                .boxed();
    }
}

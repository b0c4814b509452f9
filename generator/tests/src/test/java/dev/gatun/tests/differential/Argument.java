package dev.gatun.tests.differential;

import static dev.gatun.tests.differential.Choice.any;
import static dev.gatun.tests.differential.Choice.percent;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * An argument as a person writes it in Java.
 *
 * @param cpp how the same is written in C++: an object as itself, and by its address
 * @param types the parameters that have its very type in Java, from that of its C++. An object or an enumerator has none
 */
record Argument(String java, List<String> cpp, List<String> types) {
    Argument(String java, List<String> cpp) {
        this(java, cpp, List.of());
    }

    interface Source {
        Argument draw(Random random);
    }

    static final Source BOOL = random -> same(String.valueOf(random.nextBoolean()), "bool");
    static final Source SHORT = random -> same("(short) " + small(random), "short");
    static final Source FLOAT = random -> same(small(random) + ".5f", "float");
    static final Source STRING =
            random -> same("\"s" + small(random) + "\"", "const char*", "const std::string&", "std::string_view");
    static final Source NULL = _ -> new Argument("null", List.of("nullptr"));

    /** As the manual has it, a null for text or raw memory takes a cast, since each has several forms in Java. */
    static final Source NULL_TEXT = _ -> new Argument("(String) null", List.of("report::NullText()"));

    static final Source NULL_ADDRESS =
            _ -> new Argument("(org.bytedeco.javacpp.Pointer) null", List.of("static_cast<void*>(nullptr)"));

    /** A float cannot hold a tenth as a double does, so a detour through one shows. */
    static final Source DOUBLE = random -> same(small(random) + ".1", "double");

    static final Source CHAR = random -> {
        String letter = "'" + (char) ('a' + random.nextInt(26)) + "'";
        return new Argument("(byte) " + letter, List.of(letter), List.of("char"));
    };

    /** Some are negative, and some are too precise for a float. */
    static final Source INT = random -> same(
            Integer.toString(percent(85, random) ? small(random) : any(List.of(-small(random), 16_777_217), random)),
            "int",
            "unsigned");

    static final Source LONG = random -> {
        String number = (percent(85, random) ? small(random) : 5_000_000_001L) + "L";
        return new Argument(number, List.of(number + "L"), List.of("long long", "std::size_t"));
    };

    static final Source ARRAY = random -> {
        String elements = random.ints(1 + random.nextInt(3), 1, 10)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(", ", "{", "}"));
        return new Argument(
                "new int[] " + elements,
                List.of("std::vector<int>" + elements),
                List.of("const std::vector<int>&", "ArrayRef<int>"));
    };

    /** Takes enumerators as C++ spells them. */
    static Source enumerator(String... names) {
        return random -> {
            String name = any(List.of(names), random);
            return new Argument(name.replace("::", "."), List.of(name));
        };
    }

    /** Takes the names of {@link Prelude#OBJECTS}. */
    static Source object(String... names) {
        return random -> {
            String name = any(List.of(names), random);
            return new Argument(name, List.of(name, "&" + name));
        };
    }

    private static Argument same(String spelling, String... types) {
        return new Argument(spelling, List.of(spelling), List.of(types));
    }

    /** Never 0, which C++ also takes for a null pointer. */
    private static int small(Random random) {
        return 1 + random.nextInt(99);
    }
}

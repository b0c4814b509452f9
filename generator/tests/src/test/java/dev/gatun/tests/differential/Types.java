package dev.gatun.tests.differential;

import static dev.gatun.tests.differential.Argument.ARRAY;
import static dev.gatun.tests.differential.Argument.BOOL;
import static dev.gatun.tests.differential.Argument.CHAR;
import static dev.gatun.tests.differential.Argument.DOUBLE;
import static dev.gatun.tests.differential.Argument.FLOAT;
import static dev.gatun.tests.differential.Argument.INT;
import static dev.gatun.tests.differential.Argument.LONG;
import static dev.gatun.tests.differential.Argument.NULL;
import static dev.gatun.tests.differential.Argument.SHORT;
import static dev.gatun.tests.differential.Argument.STRING;
import static dev.gatun.tests.differential.Argument.enumerator;
import static dev.gatun.tests.differential.Argument.object;

import dev.gatun.tests.differential.Argument.Source;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * The types of parameters and what is passed for each. The weights are an estimate of real programs: most arguments are
 * exact, many widen or convert, and a few narrow, which Java does for no method.
 */
final class Types {
    private static final Source PLAIN =
            random -> Choice.of(1, enumerator("Top", "Bottom", "Red", "Green", "Quiet", "Loud"))
                    .or(2, enumerator("Eager", "Lazy", "Verbose", "Strict"))
                    .draw(random)
                    .draw(random);
    private static final Source ANY_OBJECT =
            object("shape", "square", "device", "source", "microphone", "input", "duplex", "length", "name");

    private static final Choice<Type> NUMBERS = Choice.of(
                    24,
                    number(
                            "int",
                            "#",
                            Choice.of(170, INT)
                                    .or(16, PLAIN)
                                    .or(8, SHORT)
                                    .or(4, CHAR)
                                    .or(1, LONG)
                                    .or(1, BOOL)
                                    .or(1, DOUBLE)
                                    .or(1, object("ticket"))))
            .or(8, number("bool", "true", Choice.of(98, BOOL).or(1, INT).or(1, object("ticket"))))
            .or(3, number("char", "'d'", Choice.of(97, CHAR).or(3, INT)))
            .or(3, number("short", "#", Choice.of(91, SHORT).or(4, INT).or(5, CHAR)))
            .or(5, number("unsigned", "#", Choice.of(90, INT).or(7, PLAIN).or(3, SHORT)))
            .or(
                    8,
                    number(
                            "long long",
                            "#",
                            Choice.of(55, LONG).or(40, INT).or(3, PLAIN).or(2, SHORT)))
            .or(6, number("std::size_t", "#", Choice.of(60, INT).or(40, LONG)))
            .or(
                    8,
                    number(
                            "float",
                            "#.25f",
                            Choice.of(79, FLOAT).or(16, INT).or(2, LONG).or(3, DOUBLE)))
            .or(
                    14,
                    number(
                            "double",
                            "#.25",
                            Choice.of(68, DOUBLE)
                                    .or(20, INT)
                                    .or(8, FLOAT)
                                    .or(3, LONG)
                                    .or(1, PLAIN)))
            .or(5, enumeration("Edge", "Top", "Bottom"))
            .or(4, enumeration("Colour", "Red", "Green"))
            .or(3, enumeration("Level", "Quiet", "Loud"))
            .or(4, enumeration("Tide", "Tide::Low", "Tide::High"))
            .or(2, enumeration("Mode", "Mode::Read", "Mode::Write"))
            .or(converting(
                    2, "Length", Choice.of(45, INT).or(3, SHORT).or(3, PLAIN).or(6, object("inches"))))
            .or(converting(1, "Ratio", Choice.of(35, DOUBLE).or(12, INT).or(4, FLOAT)))
            .or(converting(
                    1,
                    "Scalar",
                    Choice.of(22, DOUBLE).or(22, INT).or(8, LONG).or(4, FLOAT).or(2, PLAIN)))
            .or(converting(1, "Paint", Choice.of(30, enumerator("Red", "Green")).or(20, enumerator("Tide::High"))))
            .or(converting(1, "Count", Choice.of(2, INT)));

    private static final Choice<Type> TEXTS = Choice.of(
                    8,
                    new Type(
                            "const char*",
                            "\"d#\"",
                            "text",
                            Choice.of(94, STRING).or(6, Argument.NULL_TEXT)))
            .or(10, new Type("const std::string&", "\"d#\"", "text", Choice.of(1, STRING)))
            .or(5, new Type("std::string_view", "\"d#\"", "text", Choice.of(1, STRING)))
            .or(converting(1, "Name", Choice.of(60, STRING)));

    private static final Choice<Type> SEQUENCES = Choice.of(
                    1,
                    new Type(
                            "const std::vector<int>&",
                            "{#, 2}",
                            "numbers",
                            Choice.of(7, ARRAY).or(3, object("numbers"))))
            .or(1, new Type("ArrayRef<int>", "{}", "view", Choice.of(7, ARRAY).or(3, object("numbers", "view"))));

    private static final Choice<Source> ADDRESSES = Choice.of(9, ANY_OBJECT).or(1, Argument.NULL_ADDRESS);
    private static final Choice<Type> RAW = Choice.of(6, new Type("void*", "nullptr", "&microphone", ADDRESSES))
            .or(6, new Type("const void*", "nullptr", "&square", ADDRESSES));

    private static final Choice<Type> OBJECTS = inherited(3, "Shape", "shape", "polygon", "square")
            .or(inherited(2, "Polygon", "polygon", "square"))
            .or(inherited(1, "Square", "square"))
            .or(inherited(2, "Device", "device", "microphone"))
            .or(inherited(3, "Source", "source", "microphone"))
            .or(inherited(1, "Microphone", "microphone"))
            .or(inherited(2, "Stream", "stream", "input", "output", "duplex"))
            .or(inherited(1, "Input", "input", "duplex"))
            .or(inherited(1, "Output", "output", "duplex"))
            .or(converting(3, "Area", Choice.of(25, object("length")).or(25, object("shape", "square"))))
            .or(converting(1, "Ticket", Choice.of(1, INT)))
            .or(RAW);

    /** Only overrides get these, since in a call an {@code int[]} stands for a vector. */
    static final Choice<Type> OUTPUTS = Choice.of(3, output("int&", "total"))
            .or(2, output("double&", "depth"))
            .or(1, output("int*", "&total"));

    private static final Choice<Choice<Type>> FAMILIES =
            Choice.of(56, NUMBERS).or(16, TEXTS).or(6, SEQUENCES).or(22, OBJECTS);

    private Types() {}

    static Type any(Random random) {
        return FAMILIES.draw(random).draw(random);
    }

    /** Returns a type that is likely to compete with this one for an argument. */
    static Type rival(Type type, Random random) {
        if (OBJECTS.lots().contains(type) && type.cpp().endsWith("*") && random.nextBoolean()) {
            return RAW.draw(random);
        }
        return FAMILIES.lots().stream()
                .filter(family -> family.lots().contains(type))
                .findFirst()
                .orElse(NUMBERS)
                .draw(random);
    }

    private static Type number(String cpp, String fallback, Choice<Source> arguments) {
        return new Type(cpp, fallback, fallback.replace("#", "42"), arguments);
    }

    private static Type enumeration(String cpp, String first, String second) {
        return new Type(cpp, first, second, Choice.of(1, enumerator(first, second)));
    }

    private static Type output(String cpp, String sample) {
        return new Type(cpp, null, sample, new Choice<>(List.of()));
    }

    /** A class by value and by const reference. An object of its own has the weight 50 among the arguments. */
    private static Choice<Type> converting(int weight, String name, Choice<Source> others) {
        String own = name.toLowerCase(Locale.ROOT);
        Choice<Source> arguments = others.or(50, object(own));
        String fallback = name + "(" + Prelude.object(own).cppArguments() + ")";
        return Choice.of(weight, new Type(name, fallback, own, arguments))
                .or(2 * weight, new Type("const " + name + "&", fallback, own, arguments));
    }

    /** A class in every form. The objects are its own, and then those of its heirs. */
    private static Choice<Type> inherited(int weight, String name, String... objects) {
        Choice<Source> arguments = Choice.of(9, object(objects));
        Choice<Source> orNull = arguments.or(1, NULL);
        return Choice.of(weight, new Type(name, name + "()", objects[0], arguments))
                .or(3 * weight, new Type("const " + name + "&", name + "()", objects[0], arguments))
                .or(weight, new Type(name + "&", null, objects[0], arguments))
                .or(2 * weight, new Type(name + "*", "nullptr", "&" + objects[0], orNull))
                .or(weight, new Type("const " + name + "*", "nullptr", "&" + objects[0], orNull));
    }
}

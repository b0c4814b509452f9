package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Several;
import dev.gatun.model.Addition;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints the members and the types that only the Java style has. */
record StylePrinter(MergedApi api, Imports imports, Code code) {
    /** Prints the exception of a status, inside its enum or its class. */
    void printThrown(String typedef, Primitive primitive, @Nullable ClassName enumType) {
        String string = imports.type(ClassName.STRING);
        UnaryOperator<String> typed =
                value -> enumType == null ? value : imports.scope(enumType) + ".$of(" + value + ")";
        code.gap().line("/** What Java throws when a function returns one of these for a failure. */");
        code.open(
                "public static final class " + ThrownPrinter.NAME + " extends " + imports.type(CheckPrinter.EXCEPTION));
        code.line("private static final long serialVersionUID = 1L;").gap().line("/** @hidden For generated code. */");
        code.open("public " + ThrownPrinter.NAME + "(" + string + " $function, " + primitive.keyword() + " $status, "
                        + string + " $text)")
                .line("super(" + Literals.string(typedef) + ", $function, $status, \"\" + " + typed.apply("$status")
                        + ", $text);")
                .close();
        code.gap()
                .line("/** Returns what the function did. */")
                .open("public " + (enumType == null ? primitive.keyword() : imports.type(enumType)) + " status()")
                .line("return " + typed.apply("(" + primitive.keyword() + ") code()") + ";")
                .close()
                .close();
    }

    void print(Addition.StatusType status) {
        code.line("/** The status <code>" + Javadoc.escape(status.typedef()) + "</code>, which is a number. */")
                .line(TypePrinter.suppressWarnings(imports));
        code.open("public final class " + status.name()).line("private " + status.name() + "() {}");
        printThrown(status.typedef(), status.primitive(), null);
        code.close();
    }

    void print(Addition.Outcome outcome) {
        Method giver = api.all(Method.class)
                .filter(each -> each.returnType().equals(ClassName.own(outcome.name())))
                .findFirst()
                .orElseThrow();
        Nullness nullness = new Nullness(true, imports);
        code.line("/** What <code>" + Javadoc.escape(CheckPrinter.nameOf(giver)) + "</code> gives. */")
                .line(TypePrinter.suppressWarnings(imports));
        code.line("public record " + outcome.name()
                + ((Several) giver.result())
                        .components().stream()
                                .map(each -> nullness.of(
                                                each.value(),
                                                each.value() instanceof Instance object && object.isNullable(),
                                                false)
                                        + " " + each.name())
                                .collect(Collectors.joining(", ", "(", ") {}")));
    }

    void print(Addition.Description description) {
        String fields = description.fields().stream()
                .map(field -> Literals.string(field.getter().replaceFirst("^_", "") + "=") + " + " + valueOf(field))
                .collect(Collectors.joining(" + \", \" + "));
        code.gap().line("/** Returns the fields. */").line(imports.annotation("Override"));
        code.open("public " + imports.type(ClassName.STRING) + " toString()")
                .open("if (!" + imports.glue("Forwarders") + ".isUsable(this))")
                .line("return super.toString();")
                .close()
                .line("return "
                        + Literals.string(ClassName.own(description.owner()).simpleName() + "[") + " + " + fields
                        + " + \"]\";")
                .close();
    }

    private String valueOf(Addition.Description.Field field) {
        String array = "(" + field.length() + "L, $i -> " + field.getter() + "($i))";
        return switch (field.shown()) {
            case VALUE -> field.getter() + "()";
            case ADDRESS -> imports.glue("Descriptions") + ".address(" + field.getter() + "())";
            case ELEMENTS -> imports.glue("Descriptions") + ".elements" + array;
            case TEXT -> imports.glue("Descriptions") + ".text" + array;
        };
    }

    /** Prints the conversions between an enum of flags and their bits. */
    void printSets(EnumType type) {
        String self = imports.type(type.javaType());
        String sets = imports.type(Imports.glueClass("FlagSets"));
        String primitive = type.primitive().keyword();
        code.gap()
                .line("private static final " + sets + "<" + self + "> $SETS = new " + sets + "<>(" + self
                        + ".class, values(), $e -> $e.value, "
                        + type.primitive().bits() + ");");
        code.gap()
                .line(
                        "/** Returns the flags among these bits. The set also keeps any others for {@link #bitsOf}, but a copy of it does not. */")
                .open("public static " + imports.type(new ClassName("java.util", "EnumSet")) + "<" + self
                        + "> setOf(long bits)")
                .line("return $SETS.setOf(bits);")
                .close();
        code.gap()
                .line("/** Returns these flags as C has them. */")
                .open("public static " + primitive + " bitsOf(" + imports.type(new ClassName("java.util", "Set")) + "<"
                        + self + "> flags)")
                .line("return (" + primitive + ") $SETS.bitsOf(flags);")
                .close();
    }
}

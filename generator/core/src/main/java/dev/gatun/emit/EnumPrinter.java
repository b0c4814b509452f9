package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.Addition;
import dev.gatun.model.Constant;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Prints an enum: as a Java enum or, if it is open to any value, as a record with constants. Enumerators of one value are one
 * object, and so is what C++ returns for it, so that {@code ==} says what it does in C++.
 */
record EnumPrinter(TypePrinter members, MergedApi api, Javadoc javadoc, Imports imports, Code code) {
    void print(EnumType type) {
        List<MergedApi.Row> inside = api.inside(type.name());
        Map<Map<String, String>, String> firstNames = new HashMap<>();
        List<MergedApi.Row> distinct = new ArrayList<>();
        Map<MergedApi.Row, String> aliases = new LinkedHashMap<>();
        for (MergedApi.Row row : ConstantPrinter.inOrder(inside.stream()
                .filter(row -> row.declaration() instanceof Constant)
                .toList())) {
            String first = firstNames.putIfAbsent(values(row), nameOf(row));
            if (first == null) {
                distinct.add(row);
            } else {
                aliases.put(row, first);
            }
        }
        // The initialiser of one class has room for only so many, so more go into interfaces that the record
        // implements.
        List<MergedApi.Row> all =
                Stream.concat(distinct.stream(), aliases.keySet().stream()).toList();
        List<String> parts = IntStream.range(
                        0,
                        type.open() && all.size() > EnumType.MOST_IN_A_CLASS
                                ? Math.ceilDiv(all.size(), EnumType.MOST_IN_A_CLASS)
                                : 0)
                .mapToObj(i -> type.simpleName() + "$" + i)
                .toList();
        if (type.open()) {
            code.open("public record " + type.simpleName() + "("
                    + type.primitive().keyword() + " value)"
                    + (parts.isEmpty() ? "" : " implements " + String.join(", ", parts)));
            printInterning(type);
            all.stream().filter(_ -> parts.isEmpty()).forEach(row -> printField(type, row));
            printAsNumber(type);
        } else {
            printEnum(type, distinct, aliases);
        }
        members.printAll(inside.stream().filter(row -> !(row.declaration() instanceof Constant)));
        code.close();
        for (int i = 0; i < parts.size(); i++) {
            code.gap().line(TypePrinter.suppressWarnings(imports)).open("interface " + parts.get(i));
            all.stream()
                    .skip((long) i * EnumType.MOST_IN_A_CLASS)
                    .limit(EnumType.MOST_IN_A_CLASS)
                    .forEach(row -> printField(type, row));
            code.close();
        }
    }

    private static String nameOf(MergedApi.Row row) {
        return ((Constant) row.declaration()).name();
    }

    private static Map<String, String> values(MergedApi.Row row) {
        return row.variants().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, variant -> ((Constant) variant.getValue()).value()));
    }

    private void printEnum(EnumType type, List<MergedApi.Row> distinct, Map<MergedApi.Row, String> aliases) {
        String self = imports.type(type.javaType());
        String primitive = type.primitive().keyword();
        code.open("public enum " + type.simpleName());
        for (MergedApi.Row row : distinct) {
            javadoc.print(row.declaration(), imports, code);
            code.line(nameOf(row) + "(" + ConstantPrinter.value(row, imports) + "),");
        }
        code.line(";");
        aliases.forEach((row, first) -> {
            javadoc.print(row.declaration(), imports, code);
            code.line("public static final " + self + " " + nameOf(row) + " = " + first + ";");
        });
        code.gap().line("/** The value in C++. */").line("public final " + primitive + " value;");
        code.gap()
                .open(type.simpleName() + "(" + primitive + " value)")
                .line("this.value = value;")
                .close();
        String lookup = imports.type(Imports.glueClass("Enumerators"));
        code.gap()
                .line("private static final " + lookup + "<" + self + "> $ALL = new " + lookup + "<>(values(), $e -> "
                        + word(type, "$e.value") + ");");
        StylePrinter style = new StylePrinter(api, imports, code);
        if (api.has(type.name(), Addition.Kind.SET_OF)) {
            style.printSets(type);
        }
        if (api.has(type.name(), Addition.Kind.THROWN)) {
            style.printThrown(type.cppName(), type.primitive(), type.javaType());
        }
        if (api.has(type.name(), Addition.Kind.IS_LISTED)) {
            printUnlisted(type);
            return;
        }
        printOf(type, "return $ALL.of(" + word(type, "value") + ");");
        if (api.has(type.name(), Addition.Kind.OF)) {
            code.gap().line("/** Returns the constant that has this value in C++, and throws if none has. */");
            code.open("public static " + self + " of(long value)")
                    .line("return $ALL.find(value, " + type.primitive().bits() + ");")
                    .close();
        }
    }

    /** Prints the lookups of an enum that has an object for any value. */
    private void printUnlisted(EnumType type) {
        String self = imports.type(type.javaType());
        String primitive = type.primitive().keyword();
        printOf(
                type,
                "var $listed = $ALL.listed(value);",
                "return $listed != null ? $listed : $ALL.unlisted(value, "
                        + imports.scope(new ClassName("java.lang.invoke", "MethodHandles")) + ".lookup(), " + primitive
                        + ".class);");
        code.gap()
                .line(
                        "/** Returns the constant that has this value in C, or else an object that is not {@linkplain #isListed listed}. */");
        code.open("public static " + self + " of(long value)")
                .line("return $of((" + primitive + ") value);")
                .close();
        code.gap()
                .line(
                        "/** Returns false for a value that the header lacks. That can be printed and passed on, but a switch throws for it. */");
        code.open("public boolean isListed()")
                .line("return $ALL.isListed(this);")
                .close();
    }

    private void printInterning(EnumType type) {
        String self = imports.type(type.javaType());
        String lookup = imports.type(Imports.glueClass("OpenEnumerators"));
        code.line("private static final " + lookup + "<" + self + "> $ALL = new " + lookup + "<>();");
        printOf(type, "return $ALL.of(" + word(type, "value") + ", new " + self + "(value));");
    }

    private void printField(EnumType type, MergedApi.Row row) {
        javadoc.print(row.declaration(), imports, code);
        code.line("public static final " + imports.type(type.javaType()) + " " + nameOf(row) + " = "
                + imports.scope(type.javaType()) + ".$of(" + ConstantPrinter.value(row, imports) + ");");
    }

    /** C++ prints a plain enum as its number, and so does Java where it is an {@code int}. */
    private void printAsNumber(EnumType type) {
        if (api.all(Constant.class).anyMatch(constant -> type.javaType().equals(constant.enumType()))
                && api.method(type.name(), "toString()").isEmpty()) {
            code.gap().line(imports.annotation("Override"));
            code.open("public " + imports.type(ClassName.STRING) + " toString()")
                    .line("return \"\" + value;")
                    .close();
        }
    }

    private void printOf(EnumType type, String... statements) {
        code.gap().line("/** @hidden For generated code. */");
        code.open("public static " + imports.type(type.javaType()) + " $of("
                + type.primitive().keyword() + " value)");
        Stream.of(statements).forEach(code::line);
        code.close();
    }

    private static String word(EnumType type, String value) {
        return type.primitive().isInteger() ? value : value + " ? 1 : 0";
    }
}

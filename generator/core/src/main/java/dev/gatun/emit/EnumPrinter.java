package dev.gatun.emit;

import dev.gatun.model.Constant;
import dev.gatun.model.EnumType;
import dev.gatun.model.MergedApi;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints an {@code enum class}: as a Java enum or, if it is open to any value, as a record with constants. */
record EnumPrinter(TypePrinter members, MergedApi api, Javadoc javadoc, Imports imports, Code code) {
    void print(EnumType type) {
        List<MergedApi.Row> inside = api.inside(type.name());
        List<MergedApi.Row> enumerators = ConstantPrinter.inOrder(inside.stream()
                .filter(row -> row.declaration() instanceof Constant)
                .toList());
        String primitive = type.primitive().keyword();
        // The initialiser of one class has room for only so many, so more go into interfaces that the record
        // implements.
        List<String> parts = IntStream.range(
                        0,
                        type.open() && enumerators.size() > EnumType.MOST_IN_A_CLASS
                                ? Math.ceilDiv(enumerators.size(), EnumType.MOST_IN_A_CLASS)
                                : 0)
                .mapToObj(i -> type.simpleName() + "$" + i)
                .toList();
        if (type.open()) {
            code.open("public record " + type.simpleName() + "(" + primitive + " value)"
                    + (parts.isEmpty() ? "" : " implements " + String.join(", ", parts)));
            printConstants(type, enumerators.stream().filter(_ -> parts.isEmpty()));
        } else {
            code.open("public enum " + type.simpleName());
            printConstants(type, enumerators.stream());
            code.line(";").gap().line("/** The value in C++. */").line("public final " + primitive + " value;");
            code.gap()
                    .open(type.simpleName() + "(" + primitive + " value)")
                    .line("this.value = value;")
                    .close();
            printLookup(type);
        }
        members.printAll(inside.stream().filter(row -> !(row.declaration() instanceof Constant)));
        code.close();
        for (int i = 0; i < parts.size(); i++) {
            code.gap().line(TypePrinter.suppressWarnings(imports)).open("interface " + parts.get(i));
            printConstants(
                    type,
                    enumerators.stream()
                            .skip((long) i * EnumType.MOST_IN_A_CLASS)
                            .limit(EnumType.MOST_IN_A_CLASS));
            code.close();
        }
    }

    private void printConstants(EnumType type, Stream<MergedApi.Row> rows) {
        String self = imports.type(type.javaType());
        rows.forEach(row -> {
            String name = ((Constant) row.declaration()).name();
            String value = "(" + ConstantPrinter.value(row, imports) + ")";
            javadoc.print(row.declaration(), imports, code);
            code.line(
                    type.open()
                            ? "public static final " + self + " " + name + " = new " + self + value + ";"
                            : name + value + ",");
        });
    }

    private void printLookup(EnumType type) {
        String self = imports.type(type.javaType());
        String lookup = imports.type(Imports.glueClass("Enumerators"));
        String word = type.primitive().isInteger() ? "%s" : "%s ? 1 : 0";
        code.gap()
                .line("private static final " + lookup + "<" + self + "> $ALL = new " + lookup + "<>(values(), $e -> "
                        + word.formatted("$e.value") + ");");
        code.gap()
                .line("/** For generated code. */")
                .open("public static " + self + " $of(" + type.primitive().keyword() + " value)");
        code.line("return $ALL.of(" + word.formatted("value") + ");").close();
    }
}

package dev.gatun.emit;

import dev.gatun.model.Constant;
import dev.gatun.model.MergedApi;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints constants. One whose value differs between platforms is a method. */
final class ConstantPrinter {
    private ConstantPrinter() {}

    static void print(MergedApi.Row row, Imports imports, Code code) {
        Constant constant = (Constant) row.declaration();
        String type = imports.type(constant.javaType());
        String value = constant.enumType() == null
                ? value(row, imports)
                : imports.scope(constant.enumType()) + ".$of(" + value(row, imports) + ")";
        if (isUniform(row)) {
            code.line("public static final " + type + " " + constant.name() + " = " + value + ";");
        } else {
            code.open("public static " + type + " " + constant.name() + "()")
                    .line("return " + value + ";")
                    .close();
        }
    }

    static boolean isUniform(MergedApi.Row row) {
        return row.variants().values().stream()
                        .map(variant -> ((Constant) variant).value())
                        .distinct()
                        .count()
                == 1;
    }

    /** Returns the Java for the value on the platform that runs it. */
    static String value(MergedApi.Row row, Imports imports) {
        Constant constant = (Constant) row.declaration();
        if (isUniform(row)) {
            return Literals.of(constant.primitive(), constant.value());
        }
        String cases = row.variants().entrySet().stream()
                .map(entry -> "case " + Literals.string(entry.getKey()) + " -> "
                        + Literals.of(constant.primitive(), ((Constant) entry.getValue()).value()) + "; ")
                .collect(Collectors.joining());
        return "switch (" + imports.library() + ".classifier()) { " + cases + "default -> throw " + imports.library()
                + ".unavailable("
                + Literals.string(constant.cppName()) + ", "
                + Literals.string(String.join(" ", row.variants().keySet())) + "); }";
    }

    /** Returns the enumerators in the order of the header. */
    static List<MergedApi.Row> inOrder(List<MergedApi.Row> rows) {
        Map<String, List<MergedApi.Row>> following = new HashMap<>();
        rows.forEach(row -> following
                .computeIfAbsent(((Constant) row.declaration()).after(), name -> new ArrayList<>())
                .add(row));
        Map<String, Integer> places = new HashMap<>();
        var next = new ArrayDeque<>(following.getOrDefault("", List.of()));
        while (!next.isEmpty()) {
            MergedApi.Row row = next.pop();
            places.put(row.declaration().key(), places.size());
            following
                    .getOrDefault(((Constant) row.declaration()).name(), List.of())
                    .forEach(next::push);
        }
        return rows.stream()
                .sorted(Comparator.comparingInt(
                        row -> places.getOrDefault(row.declaration().key(), Integer.MAX_VALUE)))
                .toList();
    }
}

package dev.gatun.emit;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.model.ClassType;
import dev.gatun.model.Method;
import java.util.List;

/** Prints what makes a container {@code Iterable}. */
record Iterables(Table table, ClassType type) {
    String implementsClause() {
        return type.iteration() == ClassType.Iteration.NONE
                ? ""
                : " implements " + JavaTypes.type("java.lang:Iterable") + "<" + element() + ">";
    }

    void print(Code code) {
        String iterator = switch (type.iteration()) {
            case NONE -> "";
            case INDEXED -> "indexed(this::size, this::get)";
            case COPIED -> "over(get())";
            case ENTRIES -> "entries(keys(), values())";
        };
        if (!iterator.isEmpty()) {
            code.gap().line("@" + JavaTypes.type("java.lang:Override"));
            code.open("public " + JavaTypes.type("java.util:Iterator") + "<" + element() + "> iterator()");
            code.line("return " + JavaTypes.glue("Iterators") + "." + iterator + ";")
                    .close();
        }
    }

    private String element() {
        List<String> types = type.iteration().methods().stream()
                .map(signature -> ((Method) table.row(type.name() + "#" + signature)
                                .orElseThrow()
                                .declaration())
                        .result())
                .map(result -> result instanceof Elements array && type.iteration() != ClassType.Iteration.INDEXED
                        ? array.element()
                        : result)
                .map(Crossing::boxedType)
                .toList();
        return type.iteration() == ClassType.Iteration.ENTRIES
                ? JavaTypes.type("java.util:Map.Entry") + "<" + String.join(", ", types) + ">"
                : types.getFirst();
    }
}

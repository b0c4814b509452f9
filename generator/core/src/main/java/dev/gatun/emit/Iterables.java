package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaType;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Optional;

/** Prints what makes a container {@code Iterable}. */
record Iterables(MergedApi api, ClassType type, Imports imports) {
    Optional<JavaType> supertype() {
        return type.iteration() == ClassType.Iteration.NONE
                ? Optional.empty()
                : Optional.of(new JavaType.Generic(ClassName.lang("Iterable"), List.of(element())));
    }

    void print(Code code) {
        String iterator = switch (type.iteration()) {
            case NONE -> "";
            case INDEXED -> "indexed(this::size, this::get)";
            case COPIED -> "over(get())";
            case ENTRIES -> "entries(keys(), values())";
            case RANGE -> "range(this, $open(), this::$advance, this::$current)";
            case RANGE_OF_PAIRS ->
                "range(this, $open(), this::$advance, $c -> " + imports.glue("Iterators")
                        + ".entry($key($c), $value($c)))";
        };
        if (!iterator.isEmpty()) {
            code.gap().line(imports.annotation("Override"));
            code.open("public "
                    + imports.type(new JavaType.Generic(new ClassName("java.util", "Iterator"), List.of(element())))
                    + " iterator()");
            code.line("return " + imports.glue("Iterators") + "." + iterator + ";")
                    .close();
        }
    }

    private JavaType element() {
        List<JavaType> types = type.iteration().methods().stream()
                .map(signature -> ((Method) api.row(type.name() + "#" + signature)
                                .orElseThrow()
                                .declaration())
                        .result())
                .map(result -> result instanceof Elements array
                                && (type.iteration() == ClassType.Iteration.COPIED
                                        || type.iteration() == ClassType.Iteration.ENTRIES)
                        ? array.element()
                        : result)
                .map(crossing -> crossing.javaType().boxed())
                .toList();
        return type.iteration() == ClassType.Iteration.ENTRIES || type.iteration() == ClassType.Iteration.RANGE_OF_PAIRS
                ? new JavaType.Generic(new ClassName("java.util", "Map.Entry"), types.subList(0, 2))
                : types.getFirst();
    }
}

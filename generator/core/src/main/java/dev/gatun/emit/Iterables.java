package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.JavaType;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Role;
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
        if (type.iteration() == ClassType.Iteration.NONE) {
            return;
        }
        code.gap().line(imports.annotation("Override"));
        code.open("public "
                + imports.type(new JavaType.Generic(new ClassName("java.util", "Iterator"), List.of(element())))
                + " iterator()");
        code.line("return " + iterator() + ";").close();
    }

    private String iterator() {
        String glue = imports.glue("Iterators");
        return switch (type.iteration()) {
            case NONE -> throw new IllegalArgumentException(type.name() + " has no elements");
            case INDEXED -> indexed();
            case COPIED -> glue + ".over(" + name(Role.CONTENTS) + "())";
            case ENTRIES -> glue + ".entries(" + name(Role.KEYS) + "(), " + name(Role.VALUES) + "())";
            case RANGE -> glue + range("this::" + name(Role.CURRENT));
            case RANGE_OF_PAIRS ->
                glue
                        + range("$c -> " + glue + ".entry(" + name(Role.CURRENT_KEY) + "($c), "
                                + name(Role.CURRENT_VALUE) + "($c))");
        };
    }

    /** With a class of its own the JIT inlines a loop, however many containers the program has. With lambdas it would not. */
    private String indexed() {
        String overrides = imports.annotation("Override") + " protected ";
        return "new " + imports.type(new JavaType.Generic(Imports.glueClass("IndexedIterator"), List.of(element())))
                + "() { "
                + overrides + "long $size() { return " + name(Role.SIZE) + "(); } "
                + overrides + imports.type(element()) + " $get(long $i) { return " + name(Role.GET) + "($i); } }";
    }

    private String range(String current) {
        return ".range(this, " + name(Role.OPEN) + "(), this::" + name(Role.ADVANCE) + ", " + current + ")";
    }

    private String name(Role role) {
        return api.method(type.name(), role).orElseThrow().name();
    }

    private JavaType element() {
        List<JavaType> types = type.iteration().roles().stream()
                .map(role -> api.method(type.name(), role).orElseThrow().result())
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

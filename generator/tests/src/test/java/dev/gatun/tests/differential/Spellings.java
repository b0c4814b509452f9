package dev.gatun.tests.differential;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists of C++ arguments that one list of Java arguments stands for. Java has fewer types, so there may be several. */
record Spellings(OverloadSet set, List<Argument> arguments) {
    Stream<String> all() {
        return Stream.concat(Stream.of(arguments), overloads().map(this::asTakenBy))
                .flatMap(Spellings::lists)
                .distinct();
    }

    /** Returns those for a const method with no twin, since a Java object also stands for a const one. */
    Stream<String> onConst() {
        return overloads()
                .filter(overload -> overload.isConst())
                .filter(overload ->
                        overloads().noneMatch(other -> !other.isConst() && haveTheSameTypes(overload, other)))
                .flatMap(overload -> Stream.of(arguments, asTakenBy(overload)))
                .flatMap(Spellings::lists);
    }

    private boolean haveTheSameTypes(Overload one, Overload other) {
        return IntStream.range(0, arguments.size()).allMatch(i -> typeAt(one, i).equals(typeAt(other, i)));
    }

    private boolean isExact(Overload overload) {
        return IntStream.range(0, arguments.size())
                .allMatch(i -> arguments.get(i).types().isEmpty()
                        || arguments.get(i).types().contains(typeAt(overload, i)));
    }

    private Stream<Overload> overloads() {
        return Stream.concat(set.inherited().stream(), set.own().stream())
                .filter(overload -> overload.required() <= arguments.size()
                        && arguments.size() <= overload.parameters().size());
    }

    /**
     * A Java {@code int} is also an {@code unsigned}, a {@code String} also a {@code std::string}, and a null also a default.
     * That counts for an overload unless another takes the plainest type in its place.
     */
    private List<Argument> asTakenBy(Overload overload) {
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> otherSpelling(overload, i)
                        .map(cpp -> new Argument("", List.of(cpp)))
                        .orElse(arguments.get(i)))
                .toList();
    }

    private Optional<String> otherSpelling(Overload overload, int index) {
        Argument argument = arguments.get(index);
        Type type = overload.parameters().get(index);
        if (argument.java().endsWith("null")) {
            return index >= overload.required() && type.cpp().matches("const .*&|[A-Z].*[^*]|std::string_view")
                    ? Optional.of(made(type, overload.defaults().get(index - overload.required())))
                    : Optional.empty();
        }
        if (type.cpp().equalsIgnoreCase("const " + argument.java() + "*")) {
            return Optional.of("static_cast<" + type.cpp() + ">(&" + argument.java() + ")");
        }
        boolean standsFor = argument.types().indexOf(type.cpp()) > 0
                && (isExact(overload) || argument.java().startsWith("\""))
                && overloads().noneMatch(other -> isPlainerAt(other, overload, index));
        return Optional.of(made(type, argument.cpp().getFirst())).filter(_ -> standsFor);
    }

    private boolean isPlainerAt(Overload other, Overload overload, int index) {
        return other.isConst() == overload.isConst()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> typeAt(other, i)
                                .equals(i == index ? arguments.get(i).types().getFirst() : typeAt(overload, i)));
    }

    private static String typeAt(Overload overload, int index) {
        return overload.parameters().get(index).cpp();
    }

    private static String made(Type type, String value) {
        return type.cpp().replaceAll("^const |&$", "") + (value.startsWith("{") ? value : "(" + value + ")");
    }

    private static Stream<String> lists(List<Argument> arguments) {
        List<String> lists = List.of("");
        for (Argument argument : arguments) {
            lists = lists.stream()
                    .flatMap(list -> argument.cpp().stream().map(next -> list.isEmpty() ? next : list + ", " + next))
                    .toList();
        }
        return lists.stream();
    }
}

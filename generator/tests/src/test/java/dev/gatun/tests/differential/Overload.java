package dev.gatun.tests.differential;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One function of a set.
 *
 * @param defaults the default arguments of the last parameters
 */
record Overload(String result, List<Type> parameters, List<String> defaults, boolean isConst) {
    int required() {
        return parameters.size() - defaults.size();
    }

    /** Returns what tells it from the others of its class, such as {@code (int, Edge) const}. */
    String signature() {
        return parameters.stream().map(Type::cpp).collect(Collectors.joining(", ", "(", ")")) + qualifier();
    }

    /** Returns the same with names and defaults. */
    String declarator() {
        return IntStream.range(0, parameters.size())
                        .mapToObj(i -> parameters.get(i).cpp() + " " + name(i)
                                + (i < required() ? "" : " = " + defaults.get(i - required())))
                        .collect(Collectors.joining(", ", "(", ")"))
                + qualifier();
    }

    /** Returns a body that logs its id, these expressions and its arguments, and changes its outputs. */
    String body(String id, String alsoLogged) {
        StringBuilder logged = new StringBuilder("report::called(\"" + id + signature() + "\")" + alsoLogged);
        StringBuilder changes = new StringBuilder();
        for (int i = 0; i < parameters.size(); i++) {
            logged.append(" << ").append(name(i));
            if (parameters.get(i).isOutput()) {
                changes.append(parameters.get(i).cpp().endsWith("*") ? " *" : " ")
                        .append(name(i))
                        .append(" += 1;");
            }
        }
        String returned = switch (result) {
            case "", "void" -> "";
            case "std::string" -> " return \"result\";";
            default -> " return 1;";
        };
        return " { " + logged + ";" + changes + returned + " }";
    }

    private String qualifier() {
        return isConst ? " const" : "";
    }

    private static char name(int index) {
        return (char) ('a' + index);
    }
}

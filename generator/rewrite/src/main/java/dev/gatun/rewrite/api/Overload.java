package dev.gatun.rewrite.api;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/**
 * One Java method of Gatun's. A constructor has the name {@link #NEW}.
 *
 * @param yields whether it ends in unused varargs, so that javac takes it only when no other overload fits
 */
public record Overload(String name, List<Parameter> parameters, String result, boolean varargs, boolean yields) {
    public static final String NEW = "new";

    public Overload(String name, List<Parameter> parameters, String result) {
        this(name, parameters, result, false, false);
    }

    public String type(int parameter) {
        return parameters.get(parameter).type();
    }

    /** As a user would write it, for a comment. */
    public String signature() {
        return parameters.stream().map(Parameter::type).collect(joining(", ", "(", ")"));
    }

    static Overload parse(List<String> fields) {
        List<Parameter> parameters = Arrays.stream(fields.get(2).split(",", -1))
                .filter(text -> !text.isEmpty())
                .map(Parameter::parse)
                .toList();
        String flags = fields.get(4);
        return new Overload(fields.get(1), parameters, fields.get(3), flags.contains("v"), flags.contains("y"));
    }

    String print() {
        String types = parameters.stream().map(Parameter::print).collect(joining(","));
        return String.join("\t", "method", name, types, result, (varargs ? "v" : "") + (yields ? "y" : ""));
    }
}

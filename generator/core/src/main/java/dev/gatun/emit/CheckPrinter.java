package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.FillIn;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Scalar;
import dev.gatun.model.Delegation;
import dev.gatun.model.Delegation.Message;
import dev.gatun.model.Delegation.Use;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the statement that throws if a function has failed. Its result is in {@code $result}.
 *
 * @param arguments the Java for what it was given
 * @param helpers gives the name by which to call the method that has a key
 */
record CheckPrinter(
        MergedApi api,
        Method called,
        Delegation delegation,
        Delegation.Check check,
        List<String> arguments,
        UnaryOperator<String> helpers,
        Imports imports,
        Code code) {
    static final ClassName EXCEPTION = new ClassName("dev.gatun.runtime", "StatusException");

    static String nameOf(Method function) {
        return function.cppName().replaceFirst("\\(.*", "");
    }

    void print() {
        Optional<String> error = delegation
                .indexesOf(Use.ERROR::equals)
                .filter(i -> called.parameters().get(i).crossing() instanceof FillIn)
                .findFirst()
                .map(arguments::get);
        code.open("if ("
                + Stream.concat(failure().stream(), error.map(cell -> "!" + isNull(cell)).stream())
                        .collect(Collectors.joining(" || "))
                + ")");
        Message message = check.message();
        String text = message == null ? "null" : printText(message);
        error.filter(_ -> !check.release().isEmpty())
                .ifPresent(cell -> code.open("if (!" + isNull(cell) + ")")
                        .line(helpers.apply(check.release()) + "(" + cell + ");")
                        .close());
        // A library that has its reasons asked of an output makes that even when it fails.
        if (message != null
                && message.argument() >= 0
                && delegation.arguments().get(message.argument()).use() == Use.OUTPUT) {
            code.line(arguments.get(message.argument()) + ".close();");
        }
        String function = Literals.string(nameOf(called));
        boolean isNumber = check.success() != Delegation.Success.ANY
                && called.result() instanceof Scalar scalar
                && scalar.primitive().isInteger();
        code.line("throw new "
                        + (check.type() != null
                                ? imports.type(check.type()) + "." + ThrownPrinter.NAME + "(" + function + ", $result, "
                                : imports.type(EXCEPTION) + "(\"status\", " + function
                                        + (isNumber ? ", $result, \"\" + $result, " : ", 0, \"\", "))
                        + text + ");")
                .close();
    }

    private String isNull(String pointer) {
        return "(" + imports.glue("Pointers") + ".of(" + pointer + ") == 0)";
    }

    private Optional<String> failure() {
        return Optional.ofNullable(
                switch (check.success()) {
                    case LISTED ->
                        check.values().stream()
                                .map(value -> "$result != "
                                        + (called.returnType() == Primitive.LONG ? value + "L" : "" + value.intValue()))
                                .collect(Collectors.joining(" && "));
                    case NON_NEGATIVE -> "$result < 0";
                    case NON_ZERO -> isZero("$result", called.returnType());
                    case TESTED ->
                        "!("
                                + isZero(
                                        withStatus(check.test()),
                                        api.methodAt(check.test()).returnType()) + ")";
                    case ANY -> null;
                });
    }

    private static String isZero(String value, JavaType type) {
        return type == Primitive.BOOLEAN ? "!" + value : value + (type instanceof Primitive ? " == 0" : " == null");
    }

    private String withStatus(String function) {
        return helpers.apply(function) + "("
                + new JavaWords(imports)
                        .toValue(
                                api.methodAt(function).parameters().getFirst().crossing(),
                                "$result",
                                ResultSources.NONE)
                + ")";
    }

    private String printText(Message message) {
        String source;
        if (message.argument() < 0) {
            source = message.argument() == Message.STATUS
                    ? withStatus(message.function())
                    : helpers.apply(message.function()) + "()";
        } else {
            String holder = arguments.get(message.argument());
            source = isNull(holder) + " ? null : "
                    + (message.function().isEmpty() ? holder : helpers.apply(message.function()) + "(" + holder + ")");
        }
        code.line("var $source = " + source + ";");
        code.line("var $text = " + imports.glue("Descriptions") + ".text("
                + (message.field().isEmpty() ? "$source" : "$source == null ? null : $source." + message.field() + "()")
                + ");");
        return "$text";
    }
}

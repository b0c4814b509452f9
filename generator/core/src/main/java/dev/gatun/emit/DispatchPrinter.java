package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Prints the method through which C++ calls a lambda, or the overrides of a class, each by its number. */
record DispatchPrinter(Printing printing, Imports imports, Code code) {
    /** A method reference would name the class, which a variable may hide. */
    static final String AS_LAMBDA = "($target, $method, $call) -> $dispatch($target, $method, $call)";

    void print(ClassName type, List<Method> methods) {
        code.gap().open("private static long $dispatch(" + imports.type(type) + " $target, int $method, long $call)");
        code.open("switch ($method)");
        for (int i = 0; i < methods.size(); i++) {
            Method method = methods.get(i);
            code.open("case " + i + " ->");
            printing.guard(method, imports, code, body -> printCall(type, method, body));
            code.close();
        }
        code.line("default -> throw " + imports.glue("Upcalls") + ".notImplemented(\"Method \" + $method);")
                .close()
                .close();
    }

    private void printCall(ClassName type, Method method, Code body) {
        JavaWords words = new JavaWords(imports);
        List<String> statements = statements(method, words, type);
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < method.parameters().size(); i++) {
            if (method.parameters().get(i).crossing() instanceof InOut cell) {
                cells.add("try (var $cell" + i + " = " + words.lentCell(cell, argument(i)) + ")");
            }
        }
        List<String> blocks = new ArrayList<>();
        if (method.parameters().stream().anyMatch(DispatchPrinter::isBorrowed)) {
            blocks.add("try (var $stack = " + imports.glue("StackArguments") + ".open($call))");
        }
        if (words.usesFrames()) {
            blocks.add(words.openFrames());
        }
        blocks.addAll(cells);
        blocks.forEach(body::open);
        statements.forEach(body::line);
        blocks.forEach(_ -> body.close());
    }

    private static boolean isBorrowed(Parameter parameter) {
        return parameter.crossing().parts().anyMatch(part -> switch (part) {
            case Instance object -> object.mode() == Instance.Mode.REFERENCE || object.mode() == Instance.Mode.POINTER;
            case SmartPointer pointer -> pointer.kind() == SmartPointer.Kind.BORROWED;
            case Buffer _ -> true;
            default -> false;
        });
    }

    private List<String> statements(Method method, JavaWords words, ClassName type) {
        // Locals of the exact types pick the method, whatever other overloads it has.
        List<String> statements = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        List<String> rawArguments = new ArrayList<>();
        String raw = RawCallbacks.nameIn(type);
        for (Parameter parameter : method.parameters()) {
            int index = arguments.size();
            String word = argument(index);
            arguments.add("$arg" + arguments.size());
            rawArguments.add(
                    parameter.isLentText()
                            ? words.toValue(RawCallbacks.POINTER, word, ResultSources.NONE)
                            : arguments.getLast());
            statements.add(imports.type(parameter.crossing().javaType()) + " " + arguments.getLast() + " = "
                    + (parameter.isLentText()
                            ? "$target instanceof " + raw + " ? null : " + text(parameter, index)
                            : parameter.crossing() instanceof InOut
                                    ? "$cell" + index + ".array()"
                                    : words.toValue(parameter.crossing(), word, ResultSources.NONE))
                    + ";");
            if (isBorrowed(parameter)) {
                statements.add("$stack.add(" + arguments.getLast() + ");");
            }
        }
        String call = "$target." + method.name() + "(" + String.join(", ", arguments) + ")";
        String rawCall = "$raw.call(" + String.join(", ", rawArguments) + ")";
        Crossing result = method.result();
        if (method.parameters().stream().anyMatch(Parameter::isLentText)) {
            String isRaw = "$target instanceof " + raw + " $raw";
            call = result instanceof Nothing
                    ? "if (" + isRaw + ") " + rawCall + "; else " + call
                    : "(" + isRaw + " ? " + rawCall + " : " + call + ")";
        }
        if (result instanceof Nothing) {
            statements.addAll(List.of(call + ";", "return 0;"));
        } else if (result.isWord()) {
            statements.add("return " + words.toWord(result, call) + ";");
        } else {
            boolean pointedTo = result.exposure().givesAddress() && !(result instanceof SmartPointer);
            statements.add(imports.type(result.javaType()) + " $result = " + call + ";");
            statements.add("return " + imports.glue("Upcalls") + ".reply($call, " + words.toWord(result, "$result")
                    + ", $result, " + pointedTo + ");");
        }
        return statements;
    }

    private String text(Parameter parameter, int index) {
        boolean counted = parameter.crossing().equals(new CallbackText(CallbackText.Form.COUNTED));
        return imports.glue("LentText") + ".read(" + argument(index) + ", " + (counted ? argument(index + 1) : "-1")
                + ")";
    }

    private String argument(int index) {
        return imports.glue("Upcalls") + ".argument($call, " + index + ")";
    }
}

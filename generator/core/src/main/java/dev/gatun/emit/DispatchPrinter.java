package dev.gatun.emit;

import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.CallbackText;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Elements;
import dev.gatun.crossing.InOut;
import dev.gatun.crossing.Instance;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.crossing.Wrapper;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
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
            List<Method> forms = method.isFirstForm() ? printing.api().formsOf(method) : List.of(method);
            for (int form = 1; form < forms.size(); form++) {
                Method alternate = forms.get(form);
                if (printing.includes(alternate)) {
                    code.open("if (" + VirtualTables.isChosen("$target", i, form) + ")");
                    printing.guard(alternate, imports, code, body -> printCall(type, method, alternate, body));
                    code.close();
                }
            }
            printing.guard(method, imports, code, body -> printCall(type, method, method, body));
            code.close();
        }
        boolean ofLambda = methods.stream().anyMatch(method -> method.kind() == Method.Kind.FUNCTION);
        code.line(
                        ofLambda
                                ? "default -> throw " + imports.glue("Upcalls")
                                        + ".notImplemented(\"Method \" + $method);"
                                : "default -> { return $FORMS.answer($target, $method); }")
                .close()
                .close();
    }

    /** C++ sends the words of the {@code first} form of a method, whichever is called. */
    private void printCall(ClassName type, Method first, Method method, Code body) {
        JavaWords words = new JavaWords(imports);
        List<String> statements = statements(first, method, words, type);
        List<String> cells = new ArrayList<>();
        List<String> arrays = new ArrayList<>();
        for (int i = 0; i < method.parameters().size(); i++) {
            if (method.parameters().get(i).crossing() instanceof InOut cell) {
                cells.add("try (var $cell" + i + " = " + words.lentCell(cell, argument(i)) + ")");
            } else if (method.parameters().get(i).crossing() instanceof Buffer array
                    && array.form() == Buffer.Form.ARRAY) {
                cells.add("try (var $cell" + i + " = "
                        + words.lentArray(array, argument(i), array.reference() ? "1" : count(method, i), arrays)
                        + ")");
                arrays.add("$cell" + i);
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
            case Buffer memory -> memory.form() != Buffer.Form.ARRAY;
            default -> false;
        });
    }

    private List<String> statements(Method first, Method method, JavaWords words, ClassName type) {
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
                            : value(first, method, index, words))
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

    private String value(Method first, Method method, int index, JavaWords words) {
        Crossing form = method.parameters().get(index).crossing();
        Crossing sent = first.parameters().get(index).crossing();
        return switch (Wrapper.strip(form)) {
            case InOut _ -> "$cell" + index + ".array()";
            case Buffer array
            when array.form() == Buffer.Form.ARRAY ->
                "(" + imports.type(array.javaType()) + ") $cell" + index + ".array()";
            case CString text ->
                imports.glue("LentText") + (text.binary() ? ".bytes(" : ".read(") + argument(index) + ", "
                        + count(method, index) + ")";
            case Elements _
            when sent instanceof Instance container ->
                words.toValue(container, argument(index), ResultSources.NONE) + "."
                        + printing.api()
                                .method(container.javaType().path(), Role.CONTENTS)
                                .orElseThrow()
                                .name() + "()";
            default -> words.toValue(form, argument(index), ResultSources.NONE);
        };
    }

    private String count(Method method, int index) {
        return method.parameters().get(index).is(Parameter.Effect.COUNTED) ? argument(index + 1) : "-1";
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

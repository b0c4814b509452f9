package dev.gatun.emit;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.crossing.Lenders;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Prints the method through which C++ calls a lambda, or the overrides of a class, each by its number. */
final class DispatchPrinter {
    /** A method reference would name the class, which a variable may hide. */
    static final String AS_LAMBDA = "($target, $method, $call) -> $dispatch($target, $method, $call)";

    private static final String UPCALLS = JavaTypes.glue("Upcalls");

    private DispatchPrinter() {}

    static void print(String type, List<Method> methods, Code code) {
        code.gap().open("private static long $dispatch(" + JavaTypes.type(type) + " $target, int $method, long $call)");
        code.open("switch ($method)");
        for (int i = 0; i < methods.size(); i++) {
            List<String> statements = statements(methods.get(i));
            boolean framed = statements.stream().anyMatch(statement -> statement.contains(Crossing.FRAME));
            code.open("case " + i + " ->");
            if (framed) {
                code.open(MethodPrinter.openFrame(false));
            }
            statements.forEach(code::line);
            if (framed) {
                code.close();
            }
            code.close();
        }
        code.line("default -> throw " + UPCALLS + ".notImplemented(\"Method \" + $method);")
                .close()
                .close();
    }

    private static List<String> statements(Method method) {
        // Locals of the exact types pick the method, whatever other overloads it has.
        List<String> statements = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
            String word = UPCALLS + ".argument($call, " + arguments.size() + ")";
            arguments.add("$arg" + arguments.size());
            statements.add(parameter.crossing().javaType() + " " + arguments.getLast() + " = "
                    + parameter.crossing().fromWord(word, Lenders.NONE) + ";");
        }
        String call = "$target." + method.name() + "(" + String.join(", ", arguments) + ")";
        Crossing result = method.result();
        if (result instanceof Nothing) {
            statements.addAll(List.of(call + ";", "return 0;"));
        } else if (result.isWord()) {
            statements.add("return " + result.toWord(call) + ";");
        } else {
            boolean pointedTo = Lending.lends(result) && !(result instanceof SmartPointer);
            statements.add(result.javaType() + " $result = " + call + ";");
            statements.add("return " + UPCALLS + ".reply($call, " + result.toWord("$result") + ", $result, " + pointedTo
                    + ");");
        }
        return statements;
    }
}

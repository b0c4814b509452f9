package dev.gatun.emit;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaTypes;
import dev.gatun.crossing.Lenders;
import dev.gatun.crossing.Nothing;
import dev.gatun.crossing.SmartPointer;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the method through which C++ calls a lambda, or the overrides of a class, each by its number. */
final class DispatchPrinter {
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
        String call = IntStream.range(0, method.parameters().size())
                .mapToObj(i -> method.parameters()
                        .get(i)
                        .crossing()
                        .fromWord(UPCALLS + ".argument($call, " + i + ")", Lenders.NONE))
                .collect(Collectors.joining(", ", "$target." + method.name() + "(", ")"));
        Crossing result = method.result();
        if (result instanceof Nothing) {
            return List.of(call + ";", "return 0;");
        }
        if (result.isWord()) {
            return List.of("return " + result.toWord(call) + ";");
        }
        List<String> statements = new ArrayList<>(List.of(result.javaType() + " $result = " + call + ";"));
        boolean pointedTo = result.lending() != Crossing.Lending.NONE
                && result.lending() != Crossing.Lending.COPIED
                && !(result instanceof SmartPointer);
        statements.add(
                "return " + UPCALLS + ".reply($call, " + result.toWord("$result") + ", $result, " + pointedTo + ");");
        return statements;
    }
}

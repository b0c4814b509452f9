package dev.gatun.tests.differential;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes calls from C++. One compilation both finds the valid ones and builds the program that makes them. */
final class Oracle {
    private static final int CALLS_PER_FUNCTION = 50;

    private static final String START = """
            #include "demo.hpp"
            using namespace report::given;

            void print(int index) { std::printf("%d\\t%s\\n", index, last_calls().c_str()); }
            #define TRY(index, ...) if constexpr (requires { __VA_ARGS__; }) { __VA_ARGS__; print(index); }
            """;

    private Oracle() {}

    /** Returns what each valid expression logged. The folder holds the header. */
    static Map<String, String> run(Path folder, List<Call> calls) throws IOException {
        List<String> expressions =
                calls.stream().flatMap(call -> call.cpp().stream()).distinct().toList();
        Path source = Files.writeString(folder.resolve("oracle.cpp"), program(expressions));
        Path program = folder.resolve("oracle");
        // C++23 rejects a string made from nullptr, which earlier versions leave undefined. Without -pedantic, g++
        // settles
        // some ambiguous calls.
        Run.of(List.of(Require.program("g++"), "-std=c++2b", "-pedantic", "-w", source, "-o", program), Map.of())
                .output();
        return Run.of(List.of(program), Map.of())
                .output()
                .lines()
                .map(line -> line.split("\t", 2))
                .collect(Collectors.toMap(parts -> expressions.get(Integer.parseInt(parts[0])), parts -> parts[1]));
    }

    /** An empty pack ends each call. That makes the call dependent, so that an invalid one is no error. */
    private static String program(List<String> expressions) {
        StringBuilder functions = new StringBuilder(START);
        StringBuilder main = new StringBuilder("int main() {\n    label_cpp_objects();\n");
        for (int first = 0; first < expressions.size(); first += CALLS_PER_FUNCTION) {
            functions.append("template <class... None> void calls%d(None... none) {\n".formatted(first));
            for (int i = first; i < Math.min(first + CALLS_PER_FUNCTION, expressions.size()); i++) {
                String open = expressions.get(i).replaceFirst("\\)$", "");
                functions.append("    TRY(%d, %s%snone...))\n".formatted(i, open, open.endsWith("(") ? "" : ", "));
            }
            functions.append("}\n");
            main.append("    calls%d();\n".formatted(first));
        }
        return functions + main.toString() + "}\n";
    }
}

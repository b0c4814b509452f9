package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.macros.MacroTable;
import dev.gatun.read.types.TypeReader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a macro that stands for several arguments. Java has no such thing, so each becomes a constant: {@code KEY_0} and so on. */
record ListMacroReader(ReadContext context, TypeReader types, MacroTable macros, Set<String> declared) {
    /** A longer list is the contents of a table. */
    private static final int MOST_ARGUMENTS = 16;

    /** Runs {@code otherwise} if the commas turn out to part something else, such as the arguments of a template, or if a name is taken. */
    void ask(String name, Origin origin, Runnable otherwise) {
        int count = macros.arguments(name);
        if (count > MOST_ARGUMENTS
                || IntStream.range(0, count)
                        .mapToObj(i -> name + "_" + i)
                        .anyMatch(part -> macros.has(part) || declared.contains(part))) {
            otherwise.run();
            return;
        }
        String probe = IntStream.range(0, count)
                .mapToObj(i -> "const auto gatun_v" + i + " = " + VariableReader.part(name, i) + ";")
                .collect(Collectors.joining(" ", "\n#ifdef " + name + "\n", "\n#endif\n"));
        context.probes().ask(probe, answer -> {
            if (answer.error().isPresent()) {
                otherwise.run();
                return;
            }
            VariableReader reader = new VariableReader(context, types, InstantiationChain.START);
            for (int i = 0; i < count; i++) {
                Name part = Name.global(name + "_" + i);
                answer.declared("gatun_v" + i)
                        .ifPresent(value ->
                                reader.add(new Variable(part, Variable.Kind.MACRO_PART, typeOf(value), null, origin)));
            }
        });
    }

    private CppType typeOf(Cursor value) {
        CppType type = types.readCanonical(value.type());
        return type.unqualified() == Builtin.NULLPTR ? CppType.constant(new CppType.Pointer(Builtin.VOID)) : type;
    }
}

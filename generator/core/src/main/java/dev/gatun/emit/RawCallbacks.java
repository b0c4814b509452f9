package dev.gatun.emit;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Buffer;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Pointee;
import dev.gatun.model.Addition;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.List;

/** Prints the twin of a functional interface that gets its text as a pointer, and so copies and decodes nothing. */
final class RawCallbacks {
    static final String NAME = Addition.Kind.RAW.signature();
    static final Buffer POINTER =
            new Buffer(Buffer.Form.POINTER, Pointee.BYTE, CppType.constant(Builtin.CHAR), true, false);

    private RawCallbacks() {}

    /** A nested type may not have the name of one around it. */
    static String nameIn(ClassName type) {
        return List.of(type.path().split("\\.", -1)).contains(NAME) ? NAME + "$" : NAME;
    }

    static void print(FunctionType type, Imports imports, Code code) {
        Method call = type.call();

        Method raw = call.withParameters(call.parameters().stream()
                .map(each -> each.isLentText() ? new Parameter(each.name(), POINTER) : each)
                .toList());
        String start = imports.type(call.returnType()) + " call(";
        code.gap()
                .line("/** Gets the text as a pointer, which lasts until it returns. */")
                .line(imports.annotation("FunctionalInterface"));
        code.open("interface " + nameIn(type.javaType()) + " extends " + imports.type(type.javaType()));
        code.line("/** Calls the function. */").line(start + MethodPrinter.parameters(raw, imports) + ");");
        code.gap()
                .line(imports.annotation("Override"))
                .open("default " + start + MethodPrinter.parameters(call, imports) + ")");
        code.line("throw " + imports.glue("LentText") + ".onlyRaw();").close().close();
    }
}

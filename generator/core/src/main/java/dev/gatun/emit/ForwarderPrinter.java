package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the methods of {@code Pointer} and {@code Object} that stand in for C++ members of their names. */
record ForwarderPrinter(MergedApi api, ClassType type, Imports imports, Code code) {
    private static boolean closes(Addition.Forwarder forwarder) {
        return forwarder.method().name().equals("close");
    }

    void print(Addition.Forwarder forwarder) {
        InheritedMethod method = forwarder.method();
        Optional<Method> target = api.method(type.name(), forwarder.target());
        boolean isStatic = method.kind() == InheritedMethod.Kind.STATIC;
        // An override is meant for C++, which would never call it.
        boolean isFinal =
                api.methodsOf(type.name()).anyMatch(each -> each.name().equals("_" + method.name()) && each.isVirtual())
                        && !api.isDeclaredBelow(forwarder);
        code.gap()
                .line(target.map(each -> "/** Calls <code>" + each.name() + "</code>"
                                + (closes(forwarder) ? ", unless the program has, and then frees the object" : "")
                                + ". */")
                        .orElse("/** Throws, since <code>_" + method.name() + "</code> may be meant. */"));
        if (!isStatic) {
            code.line(imports.annotation("Override"));
        }
        code.open("public " + (isStatic ? "static " : isFinal ? "final " : "")
                + imports.type(method.result().equals(InheritedMethod.SELF) ? type.javaType() : method.result()) + " "
                + method.name()
                + IntStream.range(0, method.parameters().size())
                        .mapToObj(i -> imports.type(method.parameters().get(i)) + " $" + i)
                        .collect(Collectors.joining(", ", "(", ")")));
        if (method.kind() == InheritedMethod.Kind.MANAGING) {
            String inherited = "super." + method.name() + (method.parameters().isEmpty() ? "();" : "($0);");
            code.open("if (" + glue() + ".isCalledByJavaCpp())")
                    .line(method.result() instanceof JavaType.NoResult ? inherited + " return;" : "return " + inherited)
                    .close();
        }
        target.ifPresentOrElse(
                each -> printBody(forwarder, each),
                () -> code.line("throw " + glue() + ".refusal(" + imports.type(type.javaType()) + ".class, "
                        + Literals.string(method.name()) + ");"));
        code.close();
    }

    private void printBody(Addition.Forwarder forwarder, Method target) {
        InheritedMethod method = forwarder.method();
        String call = target.name()
                + IntStream.range(0, method.parameters().size())
                        .mapToObj(
                                i -> "(" + imports.type(target.parameterTypes().get(i)) + ") $" + i)
                        .collect(Collectors.joining(", ", "(", ")"));
        if (closes(forwarder)) {
            code.open("try")
                    .open("if (" + glue() + ".closing(this))")
                    .line(call + ";")
                    .close();
            code.next("finally").line("super.close();").close();
            return;
        }
        if (method.indexes()) {
            code.line(glue() + ".requireSingle(this, " + Literals.string(method.name()) + ");");
        }
        if (method.result() instanceof JavaType.NoResult || target.returnType() instanceof JavaType.NoResult) {
            code.line(call + ";");
            if (method.result().equals(InheritedMethod.SELF)) {
                code.line("return this;");
            }
            return;
        }
        String value = method.result().equals(ClassName.STRING)
                ? "\"\" + " + call
                : method.result() == Primitive.INT ? "(int) " + call : call;
        // Logs, maps and checks for null call these on any object.
        boolean ofAny = method.parameters().isEmpty()
                && Set.of("toString", "hashCode", "isNull").contains(method.name());
        code.line("return "
                + (ofAny ? glue() + ".isUsable(this) ? " + value + " : super." + method.name() + "()" : value) + ";");
    }

    private String glue() {
        return imports.glue("Forwarders");
    }
}

package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Prints {@code E.Thrown}, the Java exception for a C++ exception class {@code E}, and the list of them all. */
record ThrownPrinter(MergedApi api, Imports imports) {
    static final String NAME = Addition.Kind.THROWN.signature();

    private static final ClassName CAUGHT = Imports.glueClass("Exceptions.Caught");

    private static Optional<Method> copier(MergedApi api, ClassType type) {
        return api.methodsOf(type.name())
                .filter(method -> method.is(Method.Flag.CATCHES))
                .findFirst()
                .filter(_ -> api.has(type.name(), Addition.Kind.THROWN));
    }

    void print(ClassType type, Code code) {
        Method copier = copier(api, type).orElseThrow();
        Optional<ClassType> base = thrownBase(type);
        String string = imports.type(ClassName.STRING);
        String self = imports.type(type.javaType());
        code.gap().line("/** What Java throws when C++ throws one of these. */");
        code.open("public static class " + NAME + " extends "
                + imports.type(base.map(ThrownPrinter::thrownOf)
                        .orElse(new ClassName("dev.gatun.runtime", "NativeException"))));
        code.line("private static final long serialVersionUID = 1L;")
                .line("private final transient " + imports.type(CAUGHT) + " $caught;");
        code.gap()
                .line("/** @hidden For generated code. */")
                .open("public " + NAME + "(" + string + " $type, " + string + " $message, " + imports.type(CAUGHT)
                        + " $caught)");
        code.line("super($type, $message" + (base.isPresent() ? ", $caught);" : ");"))
                .line("this.$caught = $caught;")
                .close();
        code.gap()
                .line("/** Returns a copy of the C++ exception, or if its class has no copies, that itself. */")
                .open("public " + self + " object()");
        code.line("return $caught.copy($block -> " + copier.name() + "($block));")
                .close()
                .close();
    }

    /** Prints the field of the library's class that tells the runtime of them, each before its bases. */
    void printRegistry(Code code) {
        List<ClassType> classes = api.all(ClassType.class)
                .filter(type -> api.has(type.name(), Addition.Kind.THROWN))
                .toList();
        if (classes.isEmpty()) {
            return;
        }
        code.gap()
                .line("static final " + imports.type(Imports.glueClass("Exceptions")) + " $EXCEPTIONS = new "
                        + imports.type(Imports.glueClass("Exceptions")) + "($LIB, () -> "
                        + imports.scope(new ClassName("java.util", "List")) + ".of(");
        List<String> kinds = classes.stream()
                .sorted(Comparator.comparingInt(type -> -depth(type)))
                .map(type -> "        new " + imports.type(Imports.glueClass("Exceptions.Kind")) + "("
                        + imports.type(type.javaType()) + "::"
                        + copier(api, type).orElseThrow().name() + ", " + imports.type(thrownOf(type)) + "::new"
                        + message(type) + ")")
                .toList();
        for (int i = 0; i < kinds.size(); i++) {
            code.line(kinds.get(i) + (i + 1 < kinds.size() ? "," : "));"));
        }
    }

    private String message(ClassType type) {
        return api.method(type.name(), Method.MESSAGE + "()")
                .map(_ -> ", $e -> ((" + imports.type(type.javaType()) + ") $e)." + Method.MESSAGE + "()")
                .orElse("");
    }

    private Optional<ClassType> thrownBase(ClassType type) {
        return api.superclass(type)
                .flatMap(base -> copier(api, base).isPresent() ? Optional.of(base) : thrownBase(base));
    }

    private int depth(ClassType type) {
        return api.superclass(type).map(base -> depth(base) + 1).orElse(0);
    }

    private static ClassName thrownOf(ClassType type) {
        return ClassName.own(type.name() + "." + NAME);
    }
}

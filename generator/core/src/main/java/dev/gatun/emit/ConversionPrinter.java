package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Instance;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.request.JavaEdit;

/** Prints the interface that all the classes implement which convert to one class, and that class's own part in it. */
record ConversionPrinter(Printing printing, Imports imports) {

    void printIdentity(ClassType type, Code code) {
        if (printing.api().supertypesOf(type.name()).anyMatch(Convertible.interfaceFor(type.javaType())::equals)) {
            code.gap()
                    .line(imports.annotation("Override"))
                    .open("public " + head(type.javaType()))
                    .line("return this;")
                    .close();
            printPasser(type.javaType(), "$TYPE.at(this)", code);
        }
    }

    /** Prints the way in which each conversion serves one call, with no Java object for what it makes. */
    void printPassing(ClassType type, Code code) {
        for (MergedApi.Row row : printing.api().inside(type.name())) {
            if (row.declaration() instanceof Method method && method.is(Method.Flag.CONVERTS)) {
                ClassName target = ((Instance) method.result()).javaType();
                String conversions = imports.glue("Conversions");
                String made = imports.descriptor(target);
                printPasser(
                        target,
                        printing.edits().of(method).containsKey(JavaEdit.Kind.AFTER_CALL)
                                ? throughObject(target)
                                : conversions + ".needsObject(" + made + ") ? " + throughObject(target) + " : "
                                        + conversions + ".bare($frame, " + made + ", " + imports.library() + ".call("
                                        + printing.table().slot(row) + ", $TYPE.at(this)))",
                        code);
            }
        }
    }

    /** Returns the name of the method that converts an object for one call, and gives the address of the outcome. */
    static String passerFor(ClassName target) {
        return "$pass" + Convertible.methodFor(target);
    }

    private void printPasser(ClassName target, String address, Code code) {
        code.gap()
                .line(imports.annotation("Override"))
                .open("public " + passerHead(target))
                .line("return " + address + ";")
                .close();
    }

    private String throughObject(ClassName target) {
        return imports.descriptor(target) + ".at(" + imports.glue("Conversions") + ".temporary($frame, this, "
                + Convertible.methodFor(target) + "()))";
    }

    private String passerHead(ClassName target) {
        return "long " + passerFor(target) + "(" + imports.type(Imports.glueClass("Frame")) + " $frame)";
    }

    void printInterface(ClassName target, Code code) {
        code.line("/** What C++ converts to <code>" + target.path() + "</code> implicitly. */")
                .line(TypePrinter.suppressWarnings(imports));
        code.open("public interface " + Convertible.interfaceFor(target).path())
                .line("/** For generated code. */")
                .line(head(target) + ";")
                .gap()
                .line("/** For generated code. */")
                .open("default " + passerHead(target))
                .line("return " + throughObject(target) + ";")
                .close()
                .close();
    }

    private String head(ClassName target) {
        return imports.type(target) + " " + Convertible.methodFor(target) + "()";
    }
}

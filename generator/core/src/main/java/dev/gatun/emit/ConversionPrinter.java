package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.crossing.Instance;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.List;
import java.util.stream.Stream;

/** Prints the interface that all the classes implement which convert to one class, and that class's own part in it. */
record ConversionPrinter(MergedApi api, Conveniences conveniences, Imports imports) {
    List<ClassName> interfacesOf(ClassType type) {
        return Stream.concat(
                        Stream.of(type.javaType()).filter(conveniences.conversionTargets()::contains),
                        api.methodsOf(type.name())
                                .filter(method -> method.is(Method.Flag.CONVERTS))
                                .map(method -> ((Instance) method.result()).javaType()))
                .map(Convertible::interfaceFor)
                .toList();
    }

    void printIdentity(ClassType type, Code code) {
        if (conveniences.conversionTargets().contains(type.javaType())) {
            code.gap()
                    .line(imports.annotation("Override"))
                    .open("public " + head(type.javaType()))
                    .line("return this;")
                    .close();
        }
    }

    void printInterface(ClassName target, Code code) {
        code.line("/** What C++ converts to <code>" + target.path() + "</code> implicitly. */")
                .line(TypePrinter.suppressWarnings(imports));
        code.open("public interface " + Convertible.interfaceFor(target).path())
                .line("/** For generated code. */")
                .line(head(target) + ";")
                .close();
    }

    private String head(ClassName target) {
        return imports.type(target) + " " + Convertible.methodFor(target) + "()";
    }
}

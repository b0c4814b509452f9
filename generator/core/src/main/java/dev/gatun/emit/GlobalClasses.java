package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Prints the class of the functions, variables and constants that belong to no other, and the classes behind it. */
record GlobalClasses(Printing printing, Scopes scopes, BiConsumer<ClassName, String> sources) {

    /** A class file has room for 65,535 constants, and a method takes several. */
    private static final int MEMBERS_A_CLASS = 2_000;

    /** The JVM verifies all of a class on its first use, and loads each class that its code passes around. */
    private static final int BODIES_A_CLASS = 200;

    /** The members go into superclasses where they overflow one class, or where its name would hide a type's. */
    void emit(Placement.Home home) {
        MergedApi merged = printing.api();
        String globalPackage = home.globalPackage();
        String globalName = home.globalName();
        List<MergedApi.Row> members = merged.inside("").stream()
                .filter(row -> merged.api()
                        .homeOf(Placement.Item.of(row.declaration()))
                        .globalClass()
                        .equals(home.globalClass()))
                .toList();
        int parts = !scopes.topLevel().contains(globalName) && members.size() <= MEMBERS_A_CLASS
                ? 0
                : Math.ceilDiv(members.size(), MEMBERS_A_CLASS);
        boolean forwards = methods(members).size() > 2 * BODIES_A_CLASS;
        Set<String> variables = new HashSet<>();
        members.forEach(row -> scopes.collectNames(row, new HashSet<>(), variables, new HashSet<>()));
        for (int part = 0; part <= parts; part++) {
            String name = part == parts ? globalName : globalName + "$" + part;
            Imports imports = scopes.imports(globalPackage, Set.of(name), variables);
            Code code = new Code();
            code.line(
                    part == parts
                            ? "/** The functions, variables and constants of "
                                    + Javadoc.escape(merged.api().name()) + " that belong to no class. */"
                            : "/** A part of {@link " + globalName + "}. Programs name that class, never this one. */");
            code.line(TypePrinter.suppressWarnings(imports));
            if (part == parts) {
                printLoaderHint(imports, code);
            }
            Optional<String> superclass = part == 0
                    ? merged.supertypesOf(home.globalClass()).findFirst().map(imports::type)
                    : Optional.of(globalName + "$" + (part - 1));
            code.open(
                    "public class " + name + superclass.map(" extends "::concat).orElse(""));
            code.line("/** There is nothing to construct. */").line("protected " + name + "() {}");
            if (part < parts || parts == 0) {
                TypePrinter printer = new TypePrinter(printing, imports, code);
                List<MergedApi.Row> own = window(members, part, MEMBERS_A_CLASS);
                if (forwards) {
                    printer.printAll(own.stream().filter(row -> !isSelfContained(row)));
                    emitBodies(
                            globalPackage,
                            name,
                            methods(own).stream()
                                    .filter(GlobalClasses::isSelfContained)
                                    .toList(),
                            printer,
                            variables);
                } else {
                    printer.printAll(own.stream());
                }
            }
            sources.accept(new ClassName(globalPackage, name), imports.file(code.close()));
        }
    }

    /** Puts the bodies of static methods in small classes, so that a program pays at its start only for those near the ones it calls. */
    private void emitBodies(
            String javaPackage, String owner, List<MergedApi.Row> methods, TypePrinter heads, Set<String> variables) {
        for (int part = 0; part * BODIES_A_CLASS < methods.size(); part++) {
            String name = owner + "$Bodies" + part;
            Imports imports = scopes.imports(javaPackage, Set.of(name), variables);
            Code code = new Code().line(TypePrinter.suppressWarnings(imports)).open("final class " + name);
            TypePrinter bodies = new TypePrinter(printing, imports, code);
            List<MergedApi.Row> own = window(methods, part, BODIES_A_CLASS);
            for (int i = 0; i < own.size(); i++) {
                heads.printForwarder(own.get(i), name + ".$" + i);
                bodies.printBody(own.get(i), "$" + i);
            }
            sources.accept(new ClassName(javaPackage, name), imports.file(code.close()));
        }
    }

    /** Returns whether it is a method whose body can be in another class. A setter that calls its getter must stay beside that. */
    private static boolean isSelfContained(MergedApi.Row row) {
        return row.declaration() instanceof Method method && !method.is(Method.Flag.RESIZES_FIELD);
    }

    private List<MergedApi.Row> methods(List<MergedApi.Row> rows) {
        return rows.stream()
                .filter(row -> row.declaration() instanceof Method && printing.includes(row.declaration()))
                .toList();
    }

    private static List<MergedApi.Row> window(List<MergedApi.Row> rows, int index, int size) {
        return rows.subList(index * size, Math.min(rows.size(), (index + 1) * size));
    }

    /** Has JavaCPP's {@code Loader.load} initialise the library's class, and look for no JNI library but its own. */
    private void printLoaderHint(Imports imports, Code code) {
        String annotations = "org.bytedeco.javacpp.annotation";
        code.line("@" + imports.type(new ClassName(annotations, "Properties")) + "(inherit = "
                + imports.type(Imports.glueClass("LoaderHint")) + ".class, global = "
                + Literals.string(printing.api().api().globalClass() + "$Library") + ", value = @"
                + imports.type(new ClassName(annotations, "Platform")) + "(library = \"jnijavacpp\"))");
    }
}

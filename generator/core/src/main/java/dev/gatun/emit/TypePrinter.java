package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints classes, enums and functional interfaces, with their members. */
record TypePrinter(MergedApi api, Table table, Javadoc javadoc, Imports imports, Code code) {

    private static final List<Trait> RUNTIME_TRAITS = List.of(
            Trait.TRIVIAL, Trait.REFERS, Trait.RESIZABLE, Trait.THREAD_BOUND, Trait.VIRTUAL_BASE, Trait.INDESTRUCTIBLE);

    /** Generated code calls what it deprecates, narrows JavaCPP's generic results, and reaches statics through null. */
    static String suppressWarnings(Imports imports) {
        return imports.annotation("SuppressWarnings")
                + "({\"deprecation\", \"overloads\", \"static\", \"this-escape\", \"unchecked\"})";
    }

    void print(MergedApi.Row row) {
        javadoc.print(row.declaration(), imports, code);
        if (row.declaration() instanceof Declaration.Type type && type.owner().isEmpty()) {
            code.line(suppressWarnings(imports));
        }
        switch (row.declaration()) {
            case ClassType type -> printClass(type, table.slot(row));
            case EnumType type -> printEnum(type);
            case FunctionType type -> printInterface(type, table.slot(row));
            case Method method -> new MethodPrinter(method, table.slot(row), imports, code).print();
            case Constant constant -> ConstantPrinter.print(row, imports, code);
        }
    }

    void printAll(Stream<MergedApi.Row> rows) {
        rows.sorted(Comparator.comparingInt(row -> switch (row.declaration()) {
                    case Constant constant -> 0;
                    case Method method -> method.isConstructor() ? 1 : 2;
                    default -> 3;
                }))
                .forEach(this::print);
    }

    private void printClass(ClassType type, int slot) {
        String self = imports.type(type.javaType());
        String nativeType = imports.type(Imports.glueClass("NativeType"));
        ClassType.Base base = type.base();
        Iterables iterables = new Iterables(api, type, imports);
        code.open("public " + (type.owner().isEmpty() ? "" : "static ") + "class " + type.simpleName() + " extends "
                + imports.type(base == null ? Imports.glueClass("NativeObject") : base.name())
                + iterables.implementsClause());
        String traits = RUNTIME_TRAITS.stream()
                .filter(type::is)
                .map(trait -> imports.glue("NativeType") + "." + trait)
                .collect(Collectors.joining(" | "));
        code.line("/** For generated code. */").line("public static final " + nativeType + "<" + self + "> $TYPE =");
        code.line("        new " + nativeType + "<>(" + imports.library() + ", " + slot + ", " + self + ".class, "
                + (base == null ? "null" : imports.descriptor(base.name())) + ", " + (traits.isEmpty() ? "0" : traits)
                + ", " + self + "::new);");
        code.gap()
                .line("/** For generated code. */")
                .open("protected " + type.simpleName() + "(" + nativeType + "<?> type)")
                .line("super(type);")
                .close();
        if (type.is(Trait.OPAQUE) && api.row(type.name() + "#new()").isEmpty()) {
            code.gap()
                    .line("/** Makes a null handle, for a call to fill in. */")
                    .open("public " + type.simpleName() + "()")
                    .line("super($TYPE);")
                    .close();
        }
        printAll(api.inside(type.name()).stream());
        iterables.print(code);
        printPointerMethods(type);
        if (type.is(Trait.OVERRIDABLE)) {
            new DispatchPrinter(imports, code)
                    .print(
                            type.javaType(),
                            api.overridable(type.name()).stream()
                                    .map(row -> (Method) row.declaration())
                                    .toList());
        }
        code.close();
    }

    private void printPointerMethods(ClassType type) {
        String self = imports.type(type.javaType());
        code.gap().line("/** Borrows the object at an address, unchecked. */");
        code.open("public static " + self + " wrap(" + imports.type(ClassName.POINTER) + " pointer)")
                .line("return $TYPE.wrap(pointer);")
                .close();
        code.gap().line("/** Takes ownership of an object that C++ made with <code>new</code>. */");
        code.open("public static " + self + " adopt(" + imports.type(ClassName.POINTER) + " pointer)")
                .line("return $TYPE.adopt(pointer);")
                .close();
        if (type.is(Trait.TRIVIAL)) {
            for (String method : List.of("position", "getPointer")) {
                code.gap().line(imports.annotation("Override"));
                code.open("public " + self + " " + method + "(long index)")
                        .line("return (" + self + ") super." + method + "(index);")
                        .close();
            }
        }
    }

    private void printEnum(EnumType type) {
        String self = imports.type(type.javaType());
        String primitive = type.primitive().keyword();
        List<MergedApi.Row> members = api.inside(type.name());
        List<MergedApi.Row> enumerators = ConstantPrinter.inOrder(members.stream()
                .filter(row -> row.declaration() instanceof Constant)
                .toList());
        code.open(
                type.open()
                        ? "public record " + type.simpleName() + "(" + primitive + " value)"
                        : "public enum " + type.simpleName());
        for (MergedApi.Row row : enumerators) {
            String name = ((Constant) row.declaration()).name();
            javadoc.print(row.declaration(), imports, code);
            code.line(
                    type.open()
                            ? "public static final " + self + " " + name + " = new " + self + "("
                                    + ConstantPrinter.value(row, imports) + ");"
                            : name + "(" + ConstantPrinter.value(row, imports) + "),");
        }
        if (!type.open()) {
            code.line(";").gap().line("/** The value in C++. */").line("public final " + primitive + " value;");
            code.gap()
                    .open(type.simpleName() + "(" + primitive + " value)")
                    .line("this.value = value;")
                    .close();
            printLookup(type);
        }
        printAll(members.stream().filter(row -> !(row.declaration() instanceof Constant)));
        code.close();
    }

    private void printLookup(EnumType type) {
        String self = imports.type(type.javaType());
        String lookup = imports.type(Imports.glueClass("Enumerators"));
        String word = type.primitive().isInteger() ? "%s" : "%s ? 1 : 0";
        code.gap()
                .line("private static final " + lookup + "<" + self + "> $ALL = new " + lookup + "<>(values(), $e -> "
                        + word.formatted("$e.value") + ");");
        code.gap()
                .line("/** For generated code. */")
                .open("public static " + self + " $of(" + type.primitive().keyword() + " value)");
        code.line("return $ALL.of(" + word.formatted("value") + ");").close();
    }

    private void printInterface(FunctionType type, int slot) {
        String self = imports.type(type.javaType());
        String descriptor = imports.type(Imports.glueClass(type.pointer() ? "FunctionPointerType" : "StdFunctionType"));
        Method call = type.call();
        code.line(imports.annotation("FunctionalInterface")).open("public interface " + type.simpleName());
        code.line("/** For generated code. */").line(descriptor + "<" + self + "> $TYPE =");
        code.line("        new " + descriptor + "<>(" + imports.library() + ", " + slot + ", "
                + (type.pointer() ? self + ".class, " : "") + DispatchPrinter.AS_LAMBDA + ", $Native::new);");
        code.gap()
                .line("/** Calls the function. */")
                .line(imports.type(call.returnType()) + " call(" + MethodPrinter.parameters(call, imports) + ");");
        new DispatchPrinter(imports, code).print(type.javaType(), List.of(call));
        code.gap().line("/** A function that came from C++. */");
        code.open("final class $Native extends " + imports.type(Imports.glueClass("NativeFunction")) + " implements "
                + self);
        code.open("private $Native(long address)").line("super(address);").close();
        code.gap().line(imports.annotation("Override"));
        new MethodPrinter(call, slot + 1, imports, code).print();
        code.close().close();
    }
}

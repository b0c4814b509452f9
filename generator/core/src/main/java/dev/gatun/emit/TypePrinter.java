package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.model.Addition;
import dev.gatun.model.ClassType;
import dev.gatun.model.ClassType.Trait;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Sequences;
import dev.gatun.request.JavaEdit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints classes, enums and functional interfaces, with their members. */
record TypePrinter(Printing printing, Imports imports, Code code) {

    private static final List<Trait> RUNTIME_TRAITS = List.of(
            Trait.TRIVIAL,
            Trait.REFERS,
            Trait.RESIZABLE,
            Trait.THREAD_BOUND,
            Trait.VIRTUAL_BASE,
            Trait.INDESTRUCTIBLE,
            Trait.MADE_BY_LIBRARY,
            Trait.GUARD);

    /** Generated code calls what it deprecates, narrows JavaCPP's generic results, and reaches statics through null. */
    static String suppressWarnings(Imports imports) {
        return imports.annotation("SuppressWarnings")
                + "({\"deprecation\", \"overloads\", \"static\", \"this-escape\", \"unchecked\"})";
    }

    void print(MergedApi.Row row) {
        printJavadoc(row);
        if (row.declaration() instanceof Declaration.Type type && type.owner().isEmpty()) {
            code.line(suppressWarnings(imports));
        }
        switch (row.declaration()) {
            case ClassType type -> printClass(type, printing.table().slot(row));
            case EnumType type -> new EnumPrinter(this, printing.api(), printing.javadoc(), imports, code).print(type);
            case FunctionType type -> printInterface(type, printing.table().slot(row));
            case Method method -> {
                methodPrinter(row).print();
                Sequences.keepOnly(method)
                        .ifPresent(second -> new MethodPrinter(
                                        printing, second, printing.table().slot(row) + 1, imports, code)
                                .printPrivately(second.name()));
            }
            case Addition addition -> throw new IllegalArgumentException(addition + " is printed with its type");
            case Constant constant -> ConstantPrinter.print(row, imports, code);
        }
    }

    /** Prints a static method that only calls {@code body}. */
    void printForwarder(MergedApi.Row row, String body) {
        printJavadoc(row);
        methodPrinter(row).printForwarder(body);
    }

    void printBody(MergedApi.Row row, String name) {
        methodPrinter(row).printBody(name);
    }

    private void printJavadoc(MergedApi.Row row) {
        printing.javadoc()
                .print(
                        row.declaration(),
                        printing.edits().of(row.declaration()).get(JavaEdit.Kind.DEPRECATE),
                        imports,
                        code);
    }

    private MethodPrinter methodPrinter(MergedApi.Row row) {
        return new MethodPrinter(
                printing, (Method) row.declaration(), printing.table().slot(row), imports, code);
    }

    void printAll(Stream<MergedApi.Row> rows) {
        rows.filter(row -> printing.includes(row.declaration()))
                .sorted(Comparator.comparingInt(row -> switch (row.declaration()) {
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
        MergedApi api = printing.api();
        AdditionPrinter additions = new AdditionPrinter(api, type, imports, code);
        Iterables iterables = new Iterables(api, type, imports);
        ConversionPrinter conversions = new ConversionPrinter(printing, imports);
        code.open("public " + (type.owner().isEmpty() ? "" : "static ") + "class " + type.simpleName() + " extends "
                + imports.type(base == null ? Imports.glueClass("NativeObject") : base.name())
                + supertypes(
                        " implements ",
                        Stream.<Stream<? extends JavaType>>of(
                                        iterables.supertype().stream(),
                                        api.supertypesOf(type.name()),
                                        additions.supertype().stream())
                                .flatMap(each -> each)));
        String traits = RUNTIME_TRAITS.stream()
                .filter(type::is)
                .map(trait -> imports.glue("NativeType") + "." + trait)
                .collect(Collectors.joining(" | "));
        code.line("/** @hidden For generated code. */")
                .line("public static final " + nativeType + "<" + self + "> $TYPE =");
        code.line("        new " + nativeType + "<>(" + imports.library() + ", " + slot + ", " + self + ".class, "
                + (base == null ? "null" : imports.descriptor(base.name())) + ", " + (traits.isEmpty() ? "0" : traits)
                + ", " + blank(type) + ");");
        code.gap()
                .line("/** @hidden For generated code. */")
                .open("protected " + type.simpleName() + "(" + nativeType + "<?> type)")
                .line("super(type);")
                .close();
        additions.printConstructors();
        printAll(api.inside(type.name()).stream());
        iterables.print(code);

        conversions.printIdentity(type, code);
        conversions.printPassing(type, code);
        additions.printMembers();
        api.forwardersOf(type.name()).forEach(new ForwarderPrinter(api, type, imports, code)::print);
        if (type.is(Trait.OVERRIDABLE) || !api.overridable(type.name()).isEmpty()) {
            new VirtualTables(api, imports).print(type.name(), code);
        }
        if (type.is(Trait.OVERRIDABLE)) {
            new DispatchPrinter(printing, imports, code)
                    .print(
                            type.javaType(),
                            api.overridable(type.name()).stream()
                                    .map(row -> (Method) row.declaration())
                                    .toList());
        }
        code.close();
    }

    private String supertypes(String keyword, Stream<? extends JavaType> types) {
        String list = types.map(imports::type).collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : keyword + list;
    }

    /** Returns the function that makes a class's blank objects, which for a polymorphic one also knows its subclasses. */
    private String blank(ClassType type) {
        String self = imports.type(type.javaType());
        MergedApi api = printing.api();
        List<Method> tests = api.subclasses(type).stream()
                .flatMap(each -> api.methodsOf(each.name())
                        .filter(method -> method.is(Method.Flag.TESTS_CLASS))
                        .limit(1))
                .toList();
        if (tests.isEmpty()) {
            return self + "::new";
        }
        return "new " + imports.type(Imports.glueClass("Subclasses")) + "<" + self + ">(" + self + "::new, () -> "
                + "new " + imports.type(Imports.glueClass("NativeType"))
                + tests.stream()
                        .map(test -> imports.descriptor(ClassName.own(test.owner())))
                        .collect(Collectors.joining(", ", "<?>[] {", "}"))
                + JavaWords.trailing(tests.stream()
                        .map(test ->
                                "" + printing.table().slot(api.row(test.key()).orElseThrow()))
                        .toList())
                + ")";
    }

    private void printInterface(FunctionType type, int slot) {
        String self = imports.type(type.javaType());
        String descriptor = imports.type(Imports.glueClass(type.pointer() ? "FunctionPointerType" : "StdFunctionType"));
        Method call = type.call();
        code.line(imports.annotation("FunctionalInterface"))
                .open("public interface " + type.simpleName()
                        + supertypes(" extends ", printing.api().supertypesOf(type.name())));
        code.line("/** @hidden For generated code. */").line(descriptor + "<" + self + "> $TYPE =");
        code.line("        new " + descriptor + "<>(" + imports.library() + ", " + slot + ", "
                + (type.pointer() ? self + ".class, " : "") + DispatchPrinter.AS_LAMBDA + ", $Native::new);");
        printing.javadoc().printCall(type, code);
        code.line(imports.type(call.returnType()) + " call(" + MethodPrinter.parameters(call, imports) + ");");
        printWrap(type, Addition.Kind.WRAP, ClassName.POINTER);
        printWrap(type, Addition.Kind.WRAP_FUNCTION, Addition.ANY_FUNCTION);
        new DispatchPrinter(printing, imports, code).print(type.javaType(), List.of(call));
        if (printing.api().has(type.name(), Addition.Kind.RAW)) {
            RawCallbacks.print(type, imports, code);
        }
        code.gap().line("/** A function that came from C++. */");
        code.open("final class $Native extends " + imports.type(Imports.glueClass("NativeFunction")) + " implements "
                + self);
        code.open("private $Native(long address)").line("super(address);").close();
        code.gap().line(imports.annotation("Override"));
        new MethodPrinter(printing, call, slot + 1, imports, code).print();
        code.close().close();
    }

    private void printWrap(FunctionType type, Addition.Kind kind, ClassName from) {
        if (printing.api().has(type.name(), kind)) {
            code.gap()
                    .line(
                            "/** Returns the function at an address, or null for none. Nothing checks that it has this type. */");
            code.open("static " + imports.type(type.javaType()) + " wrap(" + imports.type(from) + " pointer)")
                    .line("return $TYPE.wrap(pointer);")
                    .close();
        }
    }
}

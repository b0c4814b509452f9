package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Convertible;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import dev.gatun.model.Placement;
import dev.gatun.request.JavaTarget;
import dev.gatun.request.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the Java sources of an API, and the resources that go beside its classes. */
public final class JavaEmitter {
    /** A class file has room for 65,535 constants, and a method takes several. */
    private static final int MEMBERS_A_CLASS = 2_000;

    /** The JVM verifies all of a class on its first use, and loads each class that its code passes around. */
    private static final int BODIES_A_CLASS = 200;

    private final MergedApi merged;
    private final Table table;
    private final Api api;
    private final Javadoc javadoc;
    private final Conveniences conveniences;
    private final Set<String> topLevel;

    /** The constants that may hide a nested type after its outer class's name, in any file. */
    private final Set<String> hidingNestedTypes;

    private final List<Placement.Home> homes;
    private final Tailoring tailoring;
    private final Map<String, String> files = new TreeMap<>();

    private JavaEmitter(MergedApi merged, Map<String, String> comments, JavaTarget options) {
        this.merged = merged;
        api = merged.api();
        table = new Table(merged);
        javadoc = new Javadoc(comments);
        conveniences = new Conveniences(merged);
        topLevel = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && type.owner().isEmpty()
                        ? Stream.of(type.name())
                        : null)
                .collect(Collectors.toSet());
        Set<String> nested = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && !type.owner().isEmpty()
                        ? Stream.of(type.simpleName())
                        : null)
                .collect(Collectors.toSet());
        hidingNestedTypes = merged.rows().stream()
                .flatMap(row -> row.declaration() instanceof Constant constant
                                && !constant.owner().isEmpty()
                        ? Stream.of(constant.name())
                        : null)
                .filter(nested::contains)
                .collect(Collectors.toSet());
        homes = Lists.union(List.of(api.mainHome()), api.placement().parts());
        tailoring = new Tailoring(
                Mixins.checked(options.edits(), merged, homes),
                new Edits(options.edits(), merged),
                options.release(),
                options.casts(),
                options.critical());
    }

    /** Returns the text of each file, by its path under the source root. */
    public static Map<String, String> emit(MergedApi api, Map<String, String> comments) {
        return emit(api, comments, JavaTarget.DEFAULT);
    }

    /** Likewise, with other options. */
    public static Map<String, String> emit(MergedApi api, Map<String, String> comments, JavaTarget options) {
        JavaEmitter emitter = new JavaEmitter(api, comments, options);
        emitter.topLevel.forEach(emitter::emitType);
        emitter.emitInterfaces();
        emitter.homes.forEach(emitter::emitPlaceholder);
        emitter.homes.forEach(emitter::emitGlobals);
        emitter.emitLibrary();
        return emitter.files;
    }

    private void emitType(String name) {
        MergedApi.Row row = merged.row(name).orElseThrow();
        Set<String> shadowing = new HashSet<>(ClassName.NESTED_IN_POINTER);
        if (merged.hasConveniences()) {
            shadowing.addAll(List.of(RawCallbacks.NAME, ThrownPrinter.NAME));
        }
        Set<String> variables = new HashSet<>(Set.of("address", "position", "limit", "capacity", "value"));
        collectNames(row, shadowing, variables, new HashSet<>());
        Imports imports = imports(api.packageOf(name), shadowing, variables);
        Code code = new Code();
        typePrinter(imports, code).print(row);
        files.put(path(api.packageOf(name), name + ".java"), imports.file(code));
    }

    /** Javac refuses to import from a package that has no class. */
    private void emitPlaceholder(Placement.Home home) {
        String javaPackage = home.javaPackage();
        if (topLevel.stream().map(api::packageOf).noneMatch(javaPackage::equals)
                && merged.hasConveniences()
                && !home.globalPackage().equals(javaPackage)) {
            Code code = new Code()
                    .line("/** Lets programs import this package, though the library has only functions. */")
                    .line("interface $Package {}");
            files.put(
                    path(javaPackage, "$Package.java"),
                    imports(javaPackage, Set.of(), new HashSet<>()).file(code));
        }
    }

    private void emitInterfaces() {
        for (ClassName target : conveniences.conversionTargets()) {
            Imports imports = imports(api.javaPackage(), Set.of(), new HashSet<>());
            Code code = new Code();
            new ConversionPrinter(merged, conveniences, imports).printInterface(target, code);
            files.put(path(api.javaPackage(), Convertible.interfaceFor(target).path() + ".java"), imports.file(code));
        }
        conveniences.aliases().forEach((alias, type) -> {
            Imports imports = imports(api.javaPackage(), Set.of(), new HashSet<>());
            Code code = new Code()
                    .line("/** A name for <code>" + type.path() + "</code>, after a place that takes one. */")
                    .line(imports.annotation("FunctionalInterface"))
                    .line("public interface " + alias + " extends " + imports.type(type) + " {}");
            files.put(path(api.javaPackage(), alias + ".java"), imports.file(code));
        });
    }

    /** Gathers the names that a declaration brings into scope, by itself or from its superclasses. */
    private void collectNames(MergedApi.Row row, Set<String> types, Set<String> variables, Set<String> visited) {
        switch (row.declaration()) {
            case Constant constant -> variables.add(constant.name());
            case Method method ->
                method.parameters().stream().map(Parameter::name).forEach(variables::add);
            case FunctionType type ->
                type.parameters().stream().map(Parameter::name).forEach(variables::add);
            default -> {}
        }
        if (row.declaration() instanceof Declaration.Type type && visited.add(type.name())) {
            if (!type.owner().isEmpty()) {
                types.add(type.simpleName());
            }
            merged.inside(type.name()).forEach(member -> collectNames(member, types, variables, visited));
            if (type instanceof ClassType derived && derived.base() != null) {
                merged.row(derived.base().name().qualified())
                        .ifPresent(base -> collectNames(base, types, variables, visited));
            }
        }
    }

    /** The members go into superclasses where they overflow one class, or where its name would hide a type's. */
    private void emitGlobals(Placement.Home home) {
        String globalPackage = home.globalPackage();
        String globalName = home.globalName();
        List<MergedApi.Row> members = merged.inside("").stream()
                .filter(row -> api.homeOf(Placement.Item.of(row.declaration()))
                        .globalClass()
                        .equals(home.globalClass()))
                .toList();
        int parts = !topLevel.contains(globalName) && members.size() <= MEMBERS_A_CLASS
                ? 0
                : Math.ceilDiv(members.size(), MEMBERS_A_CLASS);
        Set<String> variables = new HashSet<>();
        members.forEach(row -> collectNames(row, new HashSet<>(), variables, new HashSet<>()));
        for (int part = 0; part <= parts; part++) {
            String name = part == parts ? globalName : globalName + "$" + part;
            Imports imports = imports(globalPackage, Set.of(name), variables);
            Code code = new Code();
            code.line(
                    part == parts
                            ? "/** The functions, variables and constants of " + Javadoc.escape(api.name())
                                    + " that belong to no class. */"
                            : "/** A part of {@link " + globalName + "}. Programs name that class, never this one. */");
            code.line(TypePrinter.suppressWarnings(imports));
            if (part == parts && merged.hasConveniences()) {
                printLoaderHint(imports, code);
            }
            Optional<String> superclass = part == 0
                    ? tailoring.mixins().superclassOf(home, merged).map(imports::type)
                    : Optional.of(globalName + "$" + (part - 1));
            code.open(
                    "public class " + name + superclass.map(" extends "::concat).orElse(""));
            code.line("/** There is nothing to construct. */").line("protected " + name + "() {}");
            if (part < parts || parts == 0) {
                TypePrinter printer = typePrinter(imports, code);
                List<MergedApi.Row> own = window(members, part, MEMBERS_A_CLASS);
                if (methods(members).size() > 2 * BODIES_A_CLASS) {
                    printer.printAll(own.stream().filter(row -> !(row.declaration() instanceof Method)));
                    emitBodies(globalPackage, name, methods(own), printer, variables);
                } else {
                    printer.printAll(own.stream());
                }
            }
            files.put(path(globalPackage, name + ".java"), imports.file(code.close()));
        }
    }

    /** Puts the bodies of static methods in small classes, so that a program pays at its start only for those near the ones it calls. */
    private void emitBodies(
            String javaPackage, String owner, List<MergedApi.Row> methods, TypePrinter heads, Set<String> variables) {
        for (int part = 0; part * BODIES_A_CLASS < methods.size(); part++) {
            String name = owner + "$Bodies" + part;
            Imports imports = imports(javaPackage, Set.of(name), variables);
            Code code = new Code().line(TypePrinter.suppressWarnings(imports)).open("final class " + name);
            TypePrinter bodies = typePrinter(imports, code);
            List<MergedApi.Row> own = window(methods, part, BODIES_A_CLASS);
            for (int i = 0; i < own.size(); i++) {
                heads.printForwarder(own.get(i), name + ".$" + i);
                bodies.printBody(own.get(i), "$" + i);
            }
            files.put(path(javaPackage, name + ".java"), imports.file(code.close()));
        }
    }

    private List<MergedApi.Row> methods(List<MergedApi.Row> rows) {
        return rows.stream()
                .filter(row -> row.declaration() instanceof Method && tailoring.includes(row.declaration()))
                .toList();
    }

    private static List<MergedApi.Row> window(List<MergedApi.Row> rows, int index, int size) {
        return rows.subList(index * size, Math.min(rows.size(), (index + 1) * size));
    }

    private TypePrinter typePrinter(Imports imports, Code code) {
        return new TypePrinter(merged, table, javadoc, conveniences, tailoring, imports, code);
    }

    /** Has JavaCPP's {@code Loader.load} initialise the library's class, and look for no JNI library but its own. */
    private void printLoaderHint(Imports imports, Code code) {
        String annotations = "org.bytedeco.javacpp.annotation";
        code.line("@" + imports.type(new ClassName(annotations, "Properties")) + "(inherit = "
                + imports.type(Imports.glueClass("LoaderHint")) + ".class, global = "
                + Literals.string(api.globalClass() + "$Library") + ", value = @"
                + imports.type(new ClassName(annotations, "Platform")) + "(library = \"jnijavacpp\"))");
    }

    private void emitLibrary() {
        String globalPackage = api.mainHome().globalPackage();
        String name = api.mainHome().globalName() + "$Library";
        ClassName library = Imports.glueClass("Library");
        Imports imports = new Imports(globalPackage, api, Set.of(), Set.of(), Set.of());
        Code code = new Code()
                .line("/** For generated code: loads the native library on first use. */")
                .line(TypePrinter.suppressWarnings(imports))
                .open("public final class " + name);
        code.line("/** The loaded library. */").line("public static final " + imports.type(library) + " $LIB =");
        code.line("        " + imports.scope(library) + ".load(" + name + ".class, "
                + Literals.string(api.javaPackage()) + ", " + Literals.string(api.name()) + ", 0x"
                + table.digest() + "L);");
        new ThrownPrinter(merged, imports).printRegistry(code);
        code.gap().line("private " + name + "() {}").close();
        files.put(path(globalPackage, name + ".java"), imports.file(code));

        StringBuilder slots = new StringBuilder();
        for (MergedApi.Row row : merged.rows()) {
            String line = row.declaration().cppName().replaceAll("\\s", " ") + "\t"
                    + String.join(" ", row.variants().keySet()) + "\n";
            slots.append(line.repeat(Table.slots(row)));
        }
        files.put(path(api.javaPackage(), api.name() + ".slots"), slots.toString());
        files.put(path(api.javaPackage(), api.name() + ".api"), ApiFile.write(api));
    }

    private Imports imports(String javaPackage, Set<String> shadowing, Set<String> variables) {
        variables.addAll(hidingNestedTypes);
        return new Imports(javaPackage, api, topLevel, shadowing, variables);
    }

    private static String path(String javaPackage, String file) {
        return javaPackage.replace('.', '/') + "/" + file;
    }
}

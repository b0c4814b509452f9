package dev.gatun.emit;

import dev.gatun.crossing.JavaTypes;
import dev.gatun.model.Api;
import dev.gatun.model.ApiFile;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the Java sources of an API, and the resources that go beside its classes. */
public final class JavaEmitter {
    /** A class file has room for 65,535 constants, and a method takes several. */
    private static final int MEMBERS_A_CLASS = 2_000;

    private final Table table;
    private final Api api;
    private final Javadoc javadoc;
    private final Set<String> topLevel;

    /** The constants that may hide a nested type after its outer class's name, in any file. */
    private final Set<String> hidingNestedTypes;

    private final String globalPackage;
    private final String globalName;
    private final Map<String, String> files = new TreeMap<>();

    private JavaEmitter(Api api, Map<String, String> comments) {
        this.api = api;
        table = new Table(api);
        javadoc = new Javadoc(comments);
        topLevel = table.rows.stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && type.outer().isEmpty()
                        ? Stream.of(type.name())
                        : null)
                .collect(Collectors.toSet());
        Set<String> nested = table.rows.stream()
                .flatMap(row -> row.declaration() instanceof Declaration.Type type
                                && !type.outer().isEmpty()
                        ? Stream.of(type.simpleName())
                        : null)
                .collect(Collectors.toSet());
        hidingNestedTypes = table.rows.stream()
                .flatMap(row -> row.declaration() instanceof Constant constant
                                && !constant.owner().isEmpty()
                        ? Stream.of(constant.name())
                        : null)
                .filter(nested::contains)
                .collect(Collectors.toSet());
        globalPackage = api.globalClass().substring(0, api.globalClass().lastIndexOf('.'));
        globalName = JavaTypes.simpleName(api.globalClass());
    }

    /** Returns the text of each file, by its path under the source root. */
    public static Map<String, String> emit(Api api, Map<String, String> comments) {
        JavaEmitter emitter = new JavaEmitter(api, comments);
        emitter.topLevel.forEach(emitter::emitType);
        emitter.emitGlobals();
        emitter.emitLibrary();
        return emitter.files;
    }

    private void emitType(String name) {
        Code code = new Code();
        Table.Row row = table.row(name).orElseThrow();
        new TypePrinter(table, javadoc, code).print(row);
        Set<String> shadowing = new HashSet<>(JavaTypes.NESTED_IN_POINTER);
        Set<String> variables = new HashSet<>(Set.of("address", "position", "limit", "capacity", "value"));
        collectNames(row, shadowing, variables, new HashSet<>());
        add(api.javaPackage(), name, code, shadowing, variables);
    }

    /** Gathers the names that a declaration brings into scope, by itself or from its superclasses. */
    private void collectNames(Table.Row row, Set<String> types, Set<String> variables, Set<String> visited) {
        switch (row.declaration()) {
            case Constant constant -> variables.add(constant.name());
            case Method method ->
                method.parameters().stream().map(Parameter::name).forEach(variables::add);
            case FunctionType type ->
                type.parameters().stream().map(Parameter::name).forEach(variables::add);
            default -> {}
        }
        if (row.declaration() instanceof Declaration.Type type && visited.add(type.name())) {
            if (!type.outer().isEmpty()) {
                types.add(type.simpleName());
            }
            table.inside(type.name()).forEach(member -> collectNames(member, types, variables, visited));
            if (type instanceof ClassType derived && derived.base() != null) {
                table.row(derived.base().name()).ifPresent(base -> collectNames(base, types, variables, visited));
            }
        }
    }

    /** The members go into superclasses where they overflow one class, or where its name would hide a type's. */
    private void emitGlobals() {
        List<Table.Row> members = table.inside("");
        int parts = !topLevel.contains(globalName) && members.size() <= MEMBERS_A_CLASS
                ? 0
                : Math.ceilDiv(members.size(), MEMBERS_A_CLASS);
        Set<String> variables = new HashSet<>();
        members.forEach(row -> collectNames(row, new HashSet<>(), variables, new HashSet<>()));
        for (int part = 0; part <= parts; part++) {
            String name = part == parts ? globalName : globalName + "$" + part;
            Code code = new Code();
            code.line(
                    part == parts
                            ? "/** The functions, variables and constants of " + Javadoc.escape(api.name())
                                    + " that belong to no class. */"
                            : "/** A part of {@link " + globalName + "}. Programs name that class, never this one. */");
            code.line(TypePrinter.suppressWarnings());
            code.open("public class " + name + (part == 0 ? "" : " extends " + globalName + "$" + (part - 1)));
            code.line("/** There is nothing to construct. */").line("protected " + name + "() {}");
            if (part < parts || parts == 0) {
                new TypePrinter(table, javadoc, code)
                        .printAll(members.stream()
                                .skip((long) part * MEMBERS_A_CLASS)
                                .limit(MEMBERS_A_CLASS));
            }
            add(globalPackage, name, code.close(), Set.of(name), variables);
        }
    }

    private void emitLibrary() {
        String name = globalName + "$Library";
        String library = "dev.gatun.runtime.glue:Library";
        Code code = new Code()
                .line("/** For generated code: loads the native library on first use. */")
                .open("public final class " + name);
        code.line("/** The loaded library. */").line("public static final " + JavaTypes.type(library) + " $LIB =");
        code.line("        " + JavaTypes.scope(library) + ".load(" + name + ".class, "
                + Literals.string(api.javaPackage()) + ", " + Literals.string(api.name()) + ", 0x"
                + table.digest() + "L);");
        code.gap().line("private " + name + "() {}").close();
        files.put(
                path(globalPackage, name + ".java"),
                new SourceFile(globalPackage, api.javaPackage(), Set.of(), Set.of(), Set.of()).print(code.toString()));

        StringBuilder slots = new StringBuilder();
        for (Table.Row row : table.rows) {
            String line = row.declaration().cppName().replaceAll("\\s", " ") + "\t"
                    + String.join(" ", row.variants().keySet()) + "\n";
            slots.append(line.repeat(row.slots()));
        }
        files.put(path(api.javaPackage(), api.name() + ".slots"), slots.toString());
        files.put(path(api.javaPackage(), api.name() + ".api"), ApiFile.write(api));
    }

    private void add(String javaPackage, String name, Code code, Set<String> shadowing, Set<String> variables) {
        variables.addAll(hidingNestedTypes);
        SourceFile file = new SourceFile(javaPackage, api.javaPackage(), topLevel, shadowing, variables);
        files.put(path(javaPackage, name + ".java"), file.print(code.toString(), api.globalClass() + "$Library.$LIB"));
    }

    private static String path(String javaPackage, String file) {
        return javaPackage.replace('.', '/') + "/" + file;
    }
}

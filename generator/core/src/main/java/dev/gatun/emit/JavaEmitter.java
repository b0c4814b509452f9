package dev.gatun.emit;

import dev.gatun.additions.Edits;
import dev.gatun.additions.Mixins;
import dev.gatun.cpp.Unbound;
import dev.gatun.crossing.ClassName;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Placement;
import dev.gatun.request.JavaTarget;
import dev.gatun.runtime.glue.Contract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Prints the Java sources of an API, and the resources that go beside its classes. */
public final class JavaEmitter {
    private final MergedApi merged;
    private final Table table;
    private final Api api;

    private final Scopes scopes;

    private final Printing printing;
    private final Map<String, String> files = new TreeMap<>();

    private JavaEmitter(MergedApi merged, Map<String, String> comments, JavaTarget options, List<Unbound> faults) {
        this.merged = merged;
        api = merged.api();
        table = new Table(merged);
        scopes = new Scopes(merged);
        Edits edits = new Edits(options.edits(), merged);
        new Mixins(options.edits(), merged).requireAllFit();
        edits.requireAllFit();
        HandleFunctions handles = new HandleFunctions(merged);
        printing = new Printing(merged, table, new Javadoc(comments, merged, handles), edits, options, faults, handles);
    }

    /** Returns the text of each file, by its path under the source root. */
    public static Map<String, String> emit(MergedApi api, Map<String, String> comments) {
        return emit(api, comments, JavaTarget.DEFAULT, new ArrayList<>());
    }

    /** Likewise, with other options. A method that Gatun fails to print adds a line to {@code faults}. */
    public static Map<String, String> emit(
            MergedApi api, Map<String, String> comments, JavaTarget options, List<Unbound> faults) {
        JavaEmitter emitter = new JavaEmitter(api, comments, options, faults);
        emitter.scopes.topLevel().forEach(emitter::emitType);
        api.all(Addition.TopLevel.class).forEach(emitter::emitAdded);
        api.api().homes().forEach(emitter::emitPlaceholder);
        GlobalClasses globals = new GlobalClasses(emitter.printing, emitter.scopes, emitter::addSource);
        api.api().homes().forEach(globals::emit);
        emitter.emitLibrary();
        return emitter.files;
    }

    /** Returns what a Java jar and a native one have in common if they work together. */
    public static String digestOf(MergedApi api) {
        return Contract.NUMBER + " " + new Table(api).digest();
    }

    private void emitType(String name) {
        MergedApi.Row row = merged.row(name).orElseThrow();
        Set<String> shadowing = new HashSet<>(ClassName.NESTED_IN_POINTER);
        shadowing.addAll(List.of(RawCallbacks.NAME, ThrownPrinter.NAME));
        Set<String> variables = new HashSet<>(Set.of("address", "position", "limit", "capacity", "value"));
        scopes.collectNames(row, shadowing, variables, new HashSet<>());
        Imports imports = scopes.imports(api.packageOf(name), shadowing, variables);
        Code code = new Code();
        new TypePrinter(printing, imports, code).print(row);
        addSource(new ClassName(api.packageOf(name), name), imports.file(code));
    }

    /** Javac refuses to import from a package that has no class. */
    private void emitPlaceholder(Placement.Home home) {
        String javaPackage = home.javaPackage();
        if (scopes.topLevel().stream().map(api::packageOf).noneMatch(javaPackage::equals)
                && !home.globalPackage().equals(javaPackage)) {
            Code code = new Code()
                    .line("/** Lets programs import this package, though the library has only functions. */")
                    .line("interface $Package {}");
            addSource(
                    new ClassName(javaPackage, "$Package"),
                    scopes.imports(javaPackage, Set.of(), new HashSet<>()).file(code));
        }
    }

    private void emitAdded(Addition.TopLevel type) {
        Imports imports = scopes.imports(api.javaPackage(), Set.of(), new HashSet<>());
        Code code = new Code();
        switch (type) {
            case Addition.Conversion conversion ->
                new ConversionPrinter(printing, imports).printInterface(conversion.target(), code);
            case Addition.Outcome outcome -> new StylePrinter(merged, imports, code).print(outcome);
            case Addition.StatusType status -> new StylePrinter(merged, imports, code).print(status);
            case Addition.CallbackName name ->
                code.line("/** A name for <code>" + name.type().path() + "</code>, after a place that takes one. */")
                        .line(imports.annotation("FunctionalInterface"))
                        .line("public interface " + name.name() + " extends " + imports.type(name.type()) + " {}");
        }
        addSource(new ClassName(api.javaPackage(), type.name()), imports.file(code));
    }

    private void emitLibrary() {
        String globalPackage = api.mainHome().globalPackage();
        String name = api.mainHome().globalName() + "$Library";
        ClassName library = Imports.glueClass("Library");
        Imports imports = new Imports(globalPackage, api, Set.copyOf(scopes.topLevel()), Set.of(), Set.of());
        Code code = new Code()
                .line("/** For generated code: loads the native library on first use. */")
                .line(TypePrinter.suppressWarnings(imports))
                .open("public final class " + name);
        code.line("/** The loaded library. */").line("public static final " + imports.type(library) + " $LIB =");
        code.line("        " + imports.scope(library) + ".load(" + Contract.NUMBER + ", " + name + ".class, "
                + Literals.string(api.javaPackage()) + ", " + Literals.string(api.name()) + ", 0x"
                + table.digest() + "L);");
        new ThrownPrinter(merged, imports).printRegistry(code);
        code.gap().line("private " + name + "() {}").close();
        addSource(new ClassName(globalPackage, name), imports.file(code));

        String[] slots = new String[table.end()];
        Arrays.fill(slots, "\t\n");
        for (MergedApi.Row row : merged.rows()) {
            String line = row.declaration().cppName().replaceAll("\\s", " ") + "\t"
                    + String.join(" ", row.variants().keySet()) + "\n";
            Arrays.fill(slots, table.slot(row), table.slot(row) + Table.slots(row), line);
        }
        files.put(path(api.javaPackage(), api.name() + ".slots"), String.join("", slots));
        files.put(path(api.javaPackage(), api.name() + ".api"), ApiFile.write(api));
    }

    private void addSource(ClassName type, String text) {
        files.put(path(type.javaPackage(), type.path() + ".java"), text);
    }

    private static String path(String javaPackage, String file) {
        return javaPackage.replace('.', '/') + "/" + file;
    }
}

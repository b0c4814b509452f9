package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.BuiltinTypes;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Keeps the templates of the bound headers, reads their instances, and reports each template that ends up with none.
 */
public final class TemplateReader {
    private final ReadContext context;
    private final TypeReader types;
    private final Map<String, FunctionTemplate> functions = new LinkedHashMap<>();
    private final Map<String, Origin> classes = new LinkedHashMap<>();
    private final DefaultedTemplates defaulted;
    private final GuessedClasses guessedClasses;
    private final ValueHolders valueHolders;
    private final GuessedFunctions guessedFunctions;
    private final ExportedInstances exported = new ExportedInstances();
    private final Set<FunctionTemplate> undefined = new HashSet<>();
    private final Set<String> named = new HashSet<>();

    public TemplateReader(ReadContext context, TypeReader types) {
        this.context = context;
        this.types = types;
        defaulted = new DefaultedTemplates(context, types);
        guessedClasses = new GuessedClasses(context, types);
        valueHolders = new ValueHolders(context, types);
        guessedFunctions = new GuessedFunctions(context);
    }

    public void addClass(Name name, Cursor template) {
        Origin origin = Origins.of(template);
        if (!context.skips(name, origin)) {
            classes.putIfAbsent(name.generic(), origin);
            defaulted.add(name, template);
            guessedClasses.add(name, template);
            valueHolders.add(name, template);
            exported.addClass(name, template);
        }
    }

    /** Asks for the instances that need no arguments, and returns whether there were any that it had not asked for. */
    public boolean askForDefaulted() {
        defaulted.ask();
        return context.probes().round();
    }

    /** Notes a public type inside a class, which may give that class away as a template's argument. */
    public void addMemberType(Named owner, String name) {
        guessedFunctions.addMemberType(owner, name);
    }

    /** Asks for the instances that a user would try first, and returns whether there were any that it had not asked for. */
    public boolean askForGuessed() {
        guessedClasses.ask();
        guessedFunctions.ask();
        if (context.probes().round()) {
            return true;
        }
        valueHolders.ask();
        return context.probes().round();
    }

    /** Asks for the instances that a library exports, and returns whether there were any that it had not asked for. */
    public boolean askForExported(Supplier<List<String>> names, RequestedInstances requested) {
        exported.take(names)
                .forEach(instance -> context.guard()
                        .declaration(instance.template() + instance.arguments(), () -> requested.offer(instance)));
        return context.probes().round();
    }

    public void addFunction(
            FunctionReader reader, Cursor template, Name name, Function.Kind kind, Map<String, CppType> outer) {
        // A deduction guide is a template too, and has no name to call.
        if (template.availability() != Cursor.Availability.DELETED
                && !template.is(Cursor.Is.DELETED_METHOD)
                && !name.simple().startsWith("<")
                && !context.skips(name, Origins.of(template))
                && !context.skips(
                        new Name(name.namespaces(), name.outer(), name.simple() + "<>"), Origins.of(template))) {
            FunctionTemplate function =
                    functions.computeIfAbsent(name.spelling() + template.usr() + outer.get(""), _ -> {
                        TemplateSignature signature = TemplateSignature.of(template, reader);
                        guessedFunctions.add(reader, template, name, kind, signature);
                        return new FunctionTemplate(reader, template, signature, name, kind, outer);
                    });
            if (exported.addFunction(name, template)) {
                undefined.add(function);
            }
        }
    }

    /** Adds an instance that something names outright. */
    public void addInstance(Cursor function, TypeReader hinted) {
        addInstance(function, hinted, List.of());
    }

    /** Likewise for one that a call with arguments of the types {@code given} picks. */
    void addInstance(Cursor function, TypeReader hinted, List<CppType> given) {
        Cursor template = function.pattern().exists() ? function.pattern() : function;
        Origin origin = Origins.of(template);
        new NameReader(hinted)
                .nameOf(template)
                .filter(name -> !name.isStandard() && context.selection().includes(name))
                .ifPresent(found -> {
                    Name name = new Name(found.namespaces(), found.outer(), function.name());
                    named.add(name.display());
                    context.worklist().reachOuter(name, InstantiationChain.START);
                    FunctionReader reader = new FunctionReader(context, hinted, InstantiationChain.START);
                    Function.Kind kind = FunctionReader.kindOf(function);
                    reader.add(function, name, kind, f -> f.declaredAt(origin));
                    if (given.stream().anyMatch(StandardTypes::isText)) {
                        reader.add(function, name, kind, f -> takingText(f.declaredAt(origin), given));
                    }
                });
    }

    /** Lets C++ convert a string to an instance such as a format, whose constructor Java may lack. */
    private static Function takingText(Function function, List<CppType> given) {
        List<Function.Parameter> parameters = new ArrayList<>(function.parameters());
        for (int i = 0; i < Math.min(given.size(), parameters.size()); i++) {
            if (StandardTypes.isText(given.get(i))
                    && parameters.get(i).type().bare() instanceof Named made
                    && made.kind() == Named.Kind.INSTANCE
                    && !made.name().isStandard()) {
                parameters.set(
                        i,
                        new Function.Parameter(
                                parameters.get(i).name(),
                                given.get(i),
                                given.get(i).display()));
            }
        }
        return function.withParameters(parameters).with(Function.Trait.GUESSED, Function.Trait.FOREIGN);
    }

    /** Returns a reader that restores the typedefs that were written in a declaration. */
    public TypeReader hintedBy(Cursor declaration) {
        List<CppType> written = new ArrayList<>();
        declaration.find(cursor -> {
            if (cursor.kind() == CursorKind.TYPE_REFERENCE
                    && BuiltinTypes.isWide(cursor.type().canonical().kind())) {
                written.add(types.read(cursor.type()));
            }
            return false;
        });
        return restoring(written);
    }

    /** Likewise for the arguments of a class's explicit specialization or instantiation. */
    public TypeReader hintedByArguments(Cursor record) {
        return restoring(record.children(CursorKind.TYPE_REFERENCE).stream()
                .map(use -> types.read(use.type()))
                .toList());
    }

    /** A type that was written with no typedef is the built-in one. */
    private TypeReader restoring(List<CppType> typedefs) {
        return types.within(List.of(Builtin.LONG, Builtin.UNSIGNED_LONG, Builtin.LONG_LONG, Builtin.UNSIGNED_LONG_LONG))
                .within(typedefs);
    }

    /** Returns the function templates of a qualified name. */
    public List<FunctionTemplate> named(String cppName) {
        return functions.values().stream()
                .filter(function -> function.isNamed(cppName))
                .toList();
    }

    /** Returns those of them that the headers do not define. What a library exports of their overloads is an accident. */
    List<FunctionTemplate> undefined(String cppName) {
        return named(cppName).stream().filter(undefined::contains).toList();
    }

    public void advance() {
        List.copyOf(functions.values()).forEach(FunctionTemplate::advance);
    }

    public void report() {
        functions.values().forEach(function -> function.report(named));
        classes.forEach((name, origin) -> {
            if (context.worklist().instancesOf(name).isEmpty()) {
                context.builder()
                        .unbound(
                                origin,
                                name,
                                Unbound.Reason.NO_INSTANCE,
                                "no signature, field, base or alias uses it. Name an instance with --instantiate or @Instantiate");
            }
        });
    }
}

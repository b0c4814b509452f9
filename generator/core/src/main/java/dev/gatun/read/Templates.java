package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The templates of the bound headers, and the instances that the headers or the user name. */
final class Templates {
    private final Context context;
    private final TypeReader types;
    private final Map<String, Deduction> functions = new LinkedHashMap<>();
    private final Map<String, Origin> classes = new LinkedHashMap<>();
    private final Set<String> named = new HashSet<>();

    Templates(Context context, TypeReader types) {
        this.context = context;
        this.types = types;
    }

    void addClass(Name name, Origin origin) {
        if (!context.skips(name, origin)) {
            classes.putIfAbsent(name.generic(), origin);
        }
    }

    void addFunction(
            FunctionReader reader, Cursor template, Name name, Function.Kind kind, Map<String, CppType> outer) {
        // A deduction guide is a template too, and has no name to call.
        if (template.availability() != Cursor.Availability.DELETED
                && !template.is(Cursor.Is.DELETED_METHOD)
                && !name.simple().startsWith("<")
                && !context.skips(name, Origins.of(template))
                && !context.skips(
                        new Name(name.namespaces(), name.outer(), name.simple() + "<>"), Origins.of(template))) {
            functions.computeIfAbsent(
                    name.spelling() + template.usr() + outer.get(""),
                    key -> new Deduction(reader, template, name, kind, outer));
        }
    }

    /** Adds an instance that something names outright. */
    void addInstance(Cursor function, TypeReader hinted) {
        Cursor template = function.pattern().exists() ? function.pattern() : function;
        Origin origin = Origins.of(template);
        new TagReader(hinted)
                .nameOf(template)
                .filter(name -> !name.isStandard())
                .ifPresent(found -> {
                    Name name = new Name(found.namespaces(), found.outer(), function.name());
                    named.add(name.display());
                    context.discovery().reachOuter(name, Trail.START);
                    new FunctionReader(context, hinted, Trail.START)
                            .add(function, name, FunctionReader.kindOf(function), f -> f.declaredAt(origin));
                });
    }

    /** Returns a reader that restores the typedefs that were written in a declaration. */
    TypeReader hintedBy(Cursor declaration) {
        List<CppType> written = new ArrayList<>();
        declaration.find(cursor -> {
            if (cursor.kind() == CursorKind.TYPE_REFERENCE
                    && Builtins.isWide(cursor.type().canonical().kind())) {
                written.add(types.read(cursor.type()));
            }
            return false;
        });
        return restoring(written);
    }

    /** Likewise for the arguments of a class's explicit specialization or instantiation. */
    TypeReader hintedByArguments(Cursor record) {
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
    List<Deduction> named(String cppName) {
        return functions.values().stream()
                .filter(function -> function.isNamed(cppName))
                .toList();
    }

    void advance() {
        List.copyOf(functions.values()).forEach(Deduction::advance);
    }

    void report() {
        functions.values().forEach(function -> function.report(named));
        classes.forEach((name, origin) -> {
            if (context.discovery().instancesOf(name).isEmpty()) {
                context.findings()
                        .unbound(
                                origin,
                                name,
                                Unbound.Reason.NO_INSTANCE,
                                "no signature, field, base or alias uses it. Name an instance with --instantiate");
            }
        });
    }
}

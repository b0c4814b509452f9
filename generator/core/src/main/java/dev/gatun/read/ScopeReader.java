package dev.gatun.read;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what the bound headers declare at namespace scope, and the types that a class declares. */
record ScopeReader(Context context, TypeReader types, Templates templates) {
    /** Returns the declarations of every namespace that the bound headers open, and all global ones. */
    static List<Cursor> flatten(List<Cursor> cursors, Scope scope) {
        List<Cursor> declarations = new ArrayList<>();
        for (Cursor cursor : cursors) {
            CursorKind kind = cursor.kind();
            if (kind.isTransparent() || (kind == CursorKind.NAMESPACE && scope.contains(cursor))) {
                declarations.add(cursor);
                declarations.addAll(flatten(cursor.children(), scope));
            } else if (kind != CursorKind.MACRO && kind != CursorKind.INCLUSION && kind != CursorKind.OTHER) {
                declarations.add(cursor);
            }
        }
        return declarations;
    }

    void add(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if (nameOf(cursor).filter(name -> !context.wants(name, cursor)).isPresent()) {
            return;
        }
        if (kind.isFunction() && cursor.pattern().kind() == CursorKind.FUNCTION_TEMPLATE) {
            templates.addInstance(cursor, templates.hintedBy(cursor));
            return;
        }
        // A member that is defined outside its class is read with the class.
        Optional<Name> found = nameOf(cursor).filter(name -> name.outer() == null && !name.isStandard());
        FunctionReader functions = new FunctionReader(context, types, Trail.START);
        switch (kind) {
            case FUNCTION ->
                found.ifPresent(name -> functions.add(cursor, name, Function.Kind.FREE, function -> function));
            case FUNCTION_TEMPLATE ->
                found.ifPresent(name -> templates.addFunction(functions, cursor, name, Function.Kind.FREE, Map.of()));
            case VARIABLE ->
                found.ifPresent(name ->
                        new VariableReader(context, types, Trail.START).add(cursor, name, Variable.Kind.STATIC));
            case UNEXPOSED_DECLARATION ->
                found.filter(name -> !name.simple().isEmpty() && !name.simple().startsWith("<"))
                        .ifPresent(name -> context.findings()
                                .unbound(
                                        Origins.of(cursor),
                                        name.display(),
                                        Unbound.Reason.NO_INSTANCE,
                                        "a variable template has no Java form"));
            default -> addType(cursor);
        }
    }

    /** Adds a class, an enum, a typedef or a class template, and ignores anything else. */
    void addType(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if (kind == CursorKind.ENUM && cursor.is(Cursor.Is.ANONYMOUS)) {
            nameOf(cursor).ifPresent(place -> new EnumReader(context, types).addUnnamed(cursor, place));
        } else if (kind.isRecord() || kind == CursorKind.ENUM) {
            if (templates.hintedByArguments(cursor).readCanonical(cursor.type()) instanceof Named type
                    && !type.name().isStandard()
                    && !context.skips(type.name(), Origins.of(cursor))) {
                context.discovery().reach(type, Trail.START);
            }
        } else if (kind.isAlias()) {
            nameOf(cursor)
                    .filter(name -> !context.skips(name, Origins.of(cursor)))
                    .ifPresent(name -> {
                        CppType type = types.alias(cursor);
                        context.findings()
                                .aliases
                                .putIfAbsent(name.spelling(), new Declarations.Alias(name, type, Origins.of(cursor)));
                        // A plain class of the standard's, such as an iterator's category, is of no use by itself.
                        if (!(type instanceof Named plain
                                && plain.kind() == Named.Kind.CLASS
                                && plain.name().isStandard())) {
                            context.discovery().reach(type, Trail.START);
                        }
                    });
        } else if (kind == CursorKind.CLASS_TEMPLATE) {
            nameOf(cursor)
                    .filter(name -> !name.isStandard())
                    .ifPresent(name -> templates.addClass(name, Origins.of(cursor)));
        }
    }

    private Optional<Name> nameOf(Cursor cursor) {
        return new TagReader(types).nameOf(cursor);
    }
}

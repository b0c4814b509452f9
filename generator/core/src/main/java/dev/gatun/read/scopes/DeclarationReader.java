package dev.gatun.read.scopes;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.EnumReader;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.declarations.VariableReader;
import dev.gatun.read.templates.TemplateReader;
import dev.gatun.read.types.NameReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypeReader;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads what the bound headers declare at namespace scope, and the types that a class declares. */
public record DeclarationReader(ReadContext context, TypeReader types, TemplateReader templates) {
    public void add(Cursor cursor) {
        CursorKind kind = cursor.kind();
        if (nameOf(cursor).filter(name -> !context.wants(name, cursor)).isPresent()) {
            return;
        }
        if (kind.isFunction() && cursor.pattern().kind() == CursorKind.FUNCTION_TEMPLATE) {
            templates.addInstance(cursor, templates.hintedBy(cursor));
            return;
        }
        reportIfStandard(cursor);
        // A member that is defined outside its class is read with the class.
        Optional<Name> found = nameOf(cursor).filter(name -> name.outer() == null && !name.isStandard());
        FunctionReader functions = new FunctionReader(context, types, InstantiationChain.START);
        switch (kind) {
            case FUNCTION ->
                found.ifPresent(name -> functions.add(cursor, name, Function.Kind.FREE, function -> function));
            case FUNCTION_TEMPLATE ->
                found.ifPresent(name -> templates.addFunction(functions, cursor, name, Function.Kind.FREE, Map.of()));
            case VARIABLE ->
                found.ifPresent(name -> new VariableReader(context, types, InstantiationChain.START)
                        .add(cursor, name, Variable.Kind.STATIC));
            case UNEXPOSED_DECLARATION ->
                found.filter(name -> !name.simple().isEmpty() && !name.simple().startsWith("<"))
                        .ifPresent(name -> context.builder()
                                .unbound(
                                        Origins.of(cursor),
                                        name.display(),
                                        Unbound.Reason.NO_INSTANCE,
                                        "a variable template has no Java form"));
            default -> addType(cursor);
        }
    }

    /** A specialization is not the header's own, and a class is bound all the same if a signature uses it. */
    private void reportIfStandard(Cursor cursor) {
        boolean declares = Set.of(CursorKind.CLASS_TEMPLATE, CursorKind.FUNCTION_TEMPLATE, CursorKind.FUNCTION)
                .contains(cursor.kind());
        if (declares && !cursor.pattern().exists() && context.boundFiles().contains(cursor.first())) {
            nameOf(cursor)
                    .filter(name -> name.isStandard() && name.outer() == null)
                    .ifPresent(
                            name -> context.builder()
                                    .unbound(
                                            Origins.of(cursor),
                                            name.display(),
                                            Unbound.Reason.NO_JAVA_FORM,
                                            "what the headers add to namespace std is bound only as far as signatures reach it"));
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
                context.worklist().reach(type, InstantiationChain.START);
            }
        } else if (kind.isAlias()) {
            nameOf(cursor)
                    .filter(name -> !context.skips(name, Origins.of(cursor)))
                    .ifPresent(name -> {
                        CppType type = types.alias(cursor);
                        context.builder()
                                .aliases()
                                .putIfAbsent(name.spelling(), new Declarations.Alias(name, type, Origins.of(cursor)));
                        // A plain class of the standard's, such as an iterator's category, is of no use by itself.
                        if (!(type instanceof Named plain
                                && plain.kind() == Named.Kind.CLASS
                                && plain.name().isStandard())) {
                            context.worklist().reach(type, InstantiationChain.START);
                        }
                    });
        } else if (kind == CursorKind.CLASS_TEMPLATE) {
            nameOf(cursor).filter(name -> !name.isStandard()).ifPresent(name -> templates.addClass(name, cursor));
        }
    }

    private Optional<Name> nameOf(Cursor cursor) {
        return new NameReader(types).nameOf(cursor);
    }
}

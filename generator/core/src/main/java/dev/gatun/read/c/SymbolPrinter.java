package dev.gatun.read.c;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Prints functions and variables. C++ links to what a library defines, and reaches what the headers define through
 * the unit of C.
 *
 * @param bodies gets the definition in C of each function that has one, by its C++ name
 */
record SymbolPrinter(TagPrinter tags, UnitOfC unit, Map<String, Cursor> bodies) {
    String function(Cursor function) {
        DeclaratorPrinter types = tags.types();
        List<Cursor> all = types.headers().named(function.name());
        // A later declaration has what the earlier ones said of the parameters.
        Type type = underlying(all.getLast().type());
        String name = types.names().declare(function);
        List<String> parameters = parameterNames(all);
        Cursor definition = function.definition();
        String deprecation = Places.deprecation(all.getLast());
        // A library has the code of GNU's `extern inline`.
        if (!definition.exists() || (definition.is(Cursor.Is.INLINE) && isGnuExternInline(definition))) {
            requireLinkable(function);
            return withCLinkage(Places.of(
                    function, deprecation + types.declareFunction(type, name, parameters) + label(all, name) + ";"));
        }
        boolean isMacroToo = types.headers().macros().has(function.name());
        String export = unit.exportFunction(function.name(), name, isMacroToo);
        if (definition.is(Cursor.Is.INLINE) && !definition.hasInternalLinkage() && !isMacroToo) {
            unit.compileInline(function.name());
        }
        bodies.put(name, definition);
        String pointer = Places.NOWHERE + "extern \"C\" { extern "
                + types.declareFunction(type, "*const " + export, List.of()) + "; }";
        String head = deprecation + "static inline " + types.declareFunction(type, name, parameters);
        if (!DeclaratorPrinter.isVariadic(type)) {
            return pointer
                    + Places.of(function, head + " { return " + export + "(" + String.join(", ", parameters) + "); }");
        }
        // No function can pass on its `...`, but a call through the pointer is written like any other.
        return types.forShim()
                ? pointer + "\nstatic auto& " + name + " = " + export + ";\n"
                : Places.of(function, head + " { throw 0; }");
    }

    /** Looks through the typedef of {@code handler_fn on_signal;}. */
    private static Type underlying(Type type) {
        return switch (type.kind()) {
            case ELABORATED -> underlying(type.named());
            case TYPEDEF -> underlying(type.declaration().aliasedType());
            case FUNCTION, FUNCTION_WITHOUT_PROTOTYPE -> type;
            default -> type.canonical();
        };
    }

    private static boolean isGnuExternInline(Cursor definition) {
        String head = definition.printed().split("\\{", 2)[0];
        return head.contains("gnu_inline") && head.matches("(?s).*\\bextern\\b.*");
    }

    private List<String> parameterNames(List<Cursor> declarations) {
        Cursor best = declarations.stream()
                .max(Comparator.comparingLong(each -> each.parameters().stream()
                        .filter(parameter -> !parameter.name().isEmpty())
                        .count()))
                .orElseThrow();
        boolean defined = best.definition().exists();
        List<String> names = new ArrayList<>();
        for (Cursor parameter : best.parameters()) {
            String name = tags.types().names().declareLocal(parameter.name());
            boolean unusable = name.isEmpty() ? defined : names.contains(name);
            names.add(unusable ? "gatun_" + names.size() : name);
        }
        return names;
    }

    String variables(DeclarationGroup declaration) {
        DeclaratorPrinter types = tags.types();
        Cursor first = declaration.head();
        Optional<String> constant = declaration.tag() == null ? constant(first) : Optional.empty();
        if (constant.isPresent()) {
            return Places.of(
                    first,
                    Places.deprecation(first) + "static "
                            + types.declare(typeOf(first), types.names().declare(first)) + " = " + constant.get()
                            + ";");
        }
        StringBuilder references = new StringBuilder();
        String storage = first.isThreadLocal() ? "thread_local " : "";
        String declared = tags.atFileScope(declaration, "extern " + storage, (printer, variable) -> {
            String name = types.names().declare(variable);
            List<Cursor> all = types.headers().named(variable.name());
            if (!variable.hasInternalLinkage() && (name.equals(variable.name()) || !isDefined(all))) {
                return printer.declare(typeOf(variable), name).followedBy(label(all, name));
            }
            String export = unit.exportVariable(
                    variable.name(), name, types.headers().macros().has(variable.name()));
            // The readers see a variable. The shim gets a reference, and declares a variable only for its type.
            references.append("""
                    extern "C" void* %1$s();
                    static %2$sauto& %3$s = *static_cast<decltype(gatun_like_%3$s)*>(%1$s());
                    """.formatted(export, storage, name));
            return printer.declare(typeOf(variable), types.forShim() ? "gatun_like_" + name : name);
        });
        return withCLinkage(declared) + (types.forShim() ? references : "");
    }

    private static boolean isDefined(List<Cursor> declarations) {
        return declarations.stream()
                .anyMatch(each -> each.initializer().exists() || !each.printed().matches("(?s).*\\bextern\\b.*"));
    }

    /** The last declaration knows the length of an array, if any does. */
    private Type typeOf(Cursor variable) {
        Type last = tags.types().headers().named(variable.name()).getLast().type();
        return last.canonical().kind() == TypeKind.ARRAY ? last : variable.type();
    }

    /** Returns the value of a constant number or string, which Java can then have as a constant too. */
    private Optional<String> constant(Cursor variable) {
        Cursor definition = variable.definition();
        Type type = variable.type().canonical();
        if (!type.isConst()
                || type.isVolatile()
                || tags.types().names().remedyFor(variable).reaches(Remedy.Step.PLAINER)) {
            return Optional.empty();
        }
        if (!definition.initializer().exists()) {
            // A tentative definition gives zero.
            return Optional.of("0")
                    .filter(_ -> type.kind().isBuiltin()
                            && isDefined(tags.types().headers().named(variable.name())));
        }
        if (Set.of(TypeKind.POINTER, TypeKind.ARRAY, TypeKind.INCOMPLETE_ARRAY).contains(type.kind())) {
            return CLiterals.string(definition)
                    .filter(_ ->
                            type.kind() != TypeKind.POINTER || type.pointee().isConst());
        }
        return CLiterals.number(definition)
                .map(number -> "(" + tags.types().declare(variable.type(), "") + ") " + number);
    }

    private static void requireLinkable(Cursor function) {
        if (function.hasInternalLinkage()) {
            throw new Untranslatable("it is static, and has no body");
        }
    }

    /** CppNames the symbol where C++ would pick another: the name has changed, or the header gave a label itself. */
    private static String label(List<Cursor> declarations, String inCpp) {
        Cursor last = declarations.getLast();
        String symbol = last.mangledName();
        boolean usual = inCpp.equals(last.name()) && (symbol.equals(inCpp) || symbol.equals("_" + inCpp));
        return usual ? "" : " __asm__(\"" + symbol + "\")";
    }

    private static String withCLinkage(String text) {
        return Places.NOWHERE + "extern \"C\" {" + text + "}\n";
    }
}

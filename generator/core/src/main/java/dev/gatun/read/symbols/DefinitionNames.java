package dev.gatun.read.symbols;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Undefined.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names a declaration as its definition must when that stands outside the class, as in {@code Box<T>::size}. */
final class DefinitionNames {
    private DefinitionNames() {}

    /** Returns nothing for a member of a nested template, a partial specialization, or one with unusual parameters. */
    static Optional<Place> of(Cursor declaration) {
        Cursor owner = declaration.parent();
        String simple = simpleName(declaration);
        if (owner.kind() == CursorKind.CLASS_TEMPLATE && !isInTemplate(owner)) {
            return inTemplate(owner, simple);
        }
        if (isInTemplate(declaration)) {
            return Optional.empty();
        }
        if (owner.kind().isRecord()) {
            return Optional.of(new Place(List.of(), "", owner.type().spelling() + "::" + simple, simple));
        }
        List<String> namespaces = scopes(declaration).stream().map(Cursor::name).toList();
        return Optional.of(new Place(namespaces, declaration.pattern().exists() ? "template <>" : "", simple, simple));
    }

    private static Optional<Place> inTemplate(Cursor template, String simple) {
        List<Cursor> parameters = template.children().stream()
                .filter(child -> child.kind().isTemplateParameter())
                .toList();
        if (parameters.stream()
                .anyMatch(
                        parameter -> parameter.name().isEmpty() || parameter.kind() == CursorKind.TEMPLATE_PARAMETER)) {
            return Optional.empty();
        }
        String head = parameters.stream()
                .map(parameter ->
                        (parameter.kind() == CursorKind.TYPE_PARAMETER
                                        ? "class"
                                        : parameter.type().spelling()) + " " + parameter.name())
                .collect(Collectors.joining(", ", "template <", ">"));
        String arguments = parameters.stream().map(Cursor::name).collect(Collectors.joining(", ", "<", ">::"));
        return Optional.of(new Place(List.of(), head, qualified(template) + arguments + simple, simple));
    }

    private static String simpleName(Cursor declaration) {
        if (declaration.kind() == CursorKind.CONVERSION) {
            return "operator gatun::stub::Id<" + declaration.type().result().spelling() + ">";
        }
        if (declaration.kind() == CursorKind.CONSTRUCTOR || declaration.isDestructor()) {
            return (declaration.isDestructor() ? "~" : "")
                    + declaration.parent().name();
        }
        return declaration.name();
    }

    static boolean isInTemplate(Cursor declaration) {
        return scopes(declaration).stream()
                .anyMatch(scope ->
                        scope.kind() == CursorKind.CLASS_TEMPLATE || scope.kind() == CursorKind.PARTIAL_SPECIALIZATION);
    }

    static String qualified(Cursor declaration) {
        return prefix(declaration) + declaration.name();
    }

    /** Returns the qualified name with a function's parameters. */
    static String display(Cursor declaration) {
        return prefix(declaration) + declaration.displayName();
    }

    private static String prefix(Cursor declaration) {
        return scopes(declaration).stream()
                .filter(scope -> !scope.is(Cursor.Is.INLINE_NAMESPACE))
                .map(scope -> scope.name() + "::")
                .collect(Collectors.joining());
    }

    /** Returns the namespaces and classes around a declaration, outermost first. */
    private static List<Cursor> scopes(Cursor declaration) {
        List<Cursor> scopes = new ArrayList<>();
        for (Cursor scope = declaration.parent();
                scope.exists() && scope.kind() != CursorKind.TRANSLATION_UNIT;
                scope = scope.parent()) {
            if (!scope.kind().isTransparent()) {
                scopes.addFirst(scope);
            }
        }
        return scopes;
    }
}

package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.read.types.TypeReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells a default argument so that it means the same at global scope, where a thunk can pass it. C++ itself can leave out
 * only the last arguments.
 *
 * @param function the name of the function that has it
 */
record DefaultReader(TypeReader types, Name function) {

    /** A literal, a name that follows a scope or an object, or in the group a name that must be looked up. */
    private static final Pattern WORD = Pattern.compile(
            "\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|\\d[\\w.]*|(?:::|\\.|->)\\s*(?:template )?\\w+|(\\w+)");

    private static final Set<CursorKind> REFERENCES = Set.of(
            CursorKind.TYPE_REFERENCE,
            CursorKind.TEMPLATE_REFERENCE,
            CursorKind.NAMESPACE_REFERENCE,
            CursorKind.DECLARATION_REFERENCE);

    /** Returns nothing if there is no default, or if it needs a template's parameter. */
    String of(Cursor declaration, int index) {
        Cursor parameter = declaration.parameters().get(index);
        if (!parameter.initializer().exists()) {
            // Clang fills in an instance's default only when a call uses it.
            Cursor pattern = declaration.pattern();
            return pattern.exists()
                            && pattern.parameters().size()
                                    == declaration.parameters().size()
                    ? of(pattern, index)
                    : "";
        }
        String printed = parameter.printed();
        int sign = printed.indexOf(" = ");
        if (sign < 0 || printed.contains("\n")) {
            return "";
        }
        String text = printed.substring(sign + 3);
        String type = parameter.type().spelling().replaceAll("^const | *&+$", "");
        if (text.equals(type + "()")) {
            return Function.Parameter.VALUE_INITIALISED;
        }
        Map<String, Cursor> named = new HashMap<>();
        collect(parameter.initializer(), named);
        return qualified(text, named, declaration.parent());
    }

    private static boolean isInTemplate(Cursor declaration) {
        return declaration.kind() == CursorKind.FUNCTION_TEMPLATE
                || declaration.kind() == CursorKind.CLASS_TEMPLATE
                || declaration.kind() == CursorKind.PARTIAL_SPECIALIZATION
                || (declaration.exists() && isInTemplate(declaration.parent()));
    }

    private static void collect(Cursor expression, Map<String, Cursor> named) {
        if (REFERENCES.contains(expression.kind())) {
            named.putIfAbsent(expression.referenced().name(), expression.referenced());
        }
        expression.children().forEach(child -> collect(child, named));
    }

    private String qualified(String text, Map<String, Cursor> named, Cursor home) {
        StringBuilder result = new StringBuilder();
        Matcher word = WORD.matcher(text);
        while (word.find()) {
            Cursor meant = word.group(1) == null ? null : named.get(word.group(1));
            Optional<String> scope = meant == null
                    ? Optional.of("")
                    : meant.kind().isTemplateParameter() ? Optional.empty() : scope(meant.parent(), home);
            if (scope.isEmpty()) {
                return "";
            }
            word.appendReplacement(result, Matcher.quoteReplacement(scope.get() + word.group()));
        }
        return word.appendTail(result).toString().strip();
    }

    /** Returns what goes before the name of a member of {@code parent}. {@code home} declares the function. */
    private Optional<String> scope(Cursor parent, Cursor home) {
        if (parent.kind() == CursorKind.TRANSLATION_UNIT) {
            // The space keeps it apart from a colon or an angle bracket.
            return Optional.of(" ::");
        }
        if (parent.kind().isTransparent()
                || parent.kind() == CursorKind.ENUM
                || (parent.kind() == CursorKind.NAMESPACE
                        && (parent.is(Cursor.Is.INLINE_NAMESPACE) || parent.is(Cursor.Is.ANONYMOUS)))) {
            return scope(parent.parent(), home);
        }
        if (parent.kind() == CursorKind.NAMESPACE) {
            return scope(parent.parent(), home).map(outer -> outer + parent.name() + "::");
        }
        Optional<CppType> owner = isInTemplate(parent)
                ? Optional.<CppType>ofNullable(function.outer()).filter(_ -> parent.equals(home))
                : Optional.of(parent).filter(each -> each.kind().isRecord()).map(each -> types.read(each.type()));
        return owner.map(type -> " " + type.spelling() + "::");
    }
}

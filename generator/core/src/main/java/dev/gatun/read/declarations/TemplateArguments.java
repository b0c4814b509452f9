package dev.gatun.read.declarations;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.CppType;
import dev.gatun.read.types.TypePattern;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The template arguments of a function instance that matter to its callers. Both lists are empty for {@code max(1, 2)},
 * and both hold {@code float} for {@code cast<float>(1)}.
 *
 * @param spelled the leading arguments that a call must write out, up to the last undeduced one
 * @param undeduced those that the compiler can neither deduce nor take from a default
 */
record TemplateArguments(List<CppType> spelled, List<CppType> undeduced) {
    static final TemplateArguments NONE = new TemplateArguments(List.of(), List.of());

    static TemplateArguments of(Cursor function, TypeReader types) {
        Cursor template = function.pattern();
        if (template.kind() != CursorKind.FUNCTION_TEMPLATE) {
            return NONE;
        }
        List<Cursor> parameters = template.children().stream()
                .filter(child -> child.kind().isTemplateParameter())
                .toList();
        List<CppType> leading = new ArrayList<>();
        List<CppType> undeduced = new ArrayList<>();
        int needed = 0;
        for (int i = 0; i < parameters.size(); i++) {
            Optional<CppType> argument = argument(function, i, parameters.get(i), types);
            if (argument.isEmpty()) {
                break;
            }
            leading.add(argument.get());
            if (!isDeduced(parameters.get(i), template, types) && !hasDefault(parameters.get(i))) {
                undeduced.add(argument.get());
                needed = i + 1;
            }
        }
        return new TemplateArguments(List.copyOf(leading.subList(0, needed)), undeduced);
    }

    private static Optional<CppType> argument(Cursor function, int index, Cursor parameter, TypeReader types) {
        Type type = function.templateArgumentType(index);
        if (type.kind() != TypeKind.INVALID) {
            return Optional.of(types.readCanonical(type));
        }
        Type valueType = parameter.type().canonical();
        return function.templateArgumentValue(index)
                .map(value -> new CppType.Value(
                        switch (valueType.kind()) {
                            case BOOL -> Boolean.toString(value != 0);
                            case ENUM -> types.read(valueType).spelling() + "(" + value + ")";
                            default -> value.toString();
                        }));
    }

    private static boolean isDeduced(Cursor parameter, Cursor template, TypeReader types) {
        if (parameter.kind() == CursorKind.TYPE_PARAMETER) {
            String variable = parameter.type().canonical().spelling();
            return template.type().parameters().stream()
                    .anyMatch(type -> TypePattern.of(type, types).reveals(variable));
        }
        return template.parameters().stream()
                .anyMatch(declared -> declared.find(use -> use.kind() == CursorKind.DECLARATION_REFERENCE
                                && use.name().equals(parameter.name()))
                        .isPresent());
    }

    private static boolean hasDefault(Cursor parameter) {
        return parameter.name().isEmpty() || parameter.writesDefault();
    }
}

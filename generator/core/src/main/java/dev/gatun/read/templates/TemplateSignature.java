package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Location;
import dev.gatun.clang.TypeKind;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Origin;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypePattern;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a function template declares, kept for after its cursor is gone.
 *
 * @param all the pattern of each parameter
 * @param patterns those of the parameters that a probe passes
 * @param written the type of each parameter, less its reference and its {@code const}
 * @param variables the template's parameters
 * @param defaulted those of them that are types and have defaults
 * @param defaults how many of the function's parameters have defaults
 */
record TemplateSignature(
        List<TypePattern> all,
        List<TypePattern> patterns,
        List<String> written,
        List<String> variables,
        Set<String> defaulted,
        List<String> parameterNames,
        int defaults,
        boolean onConst,
        Origin origin,
        Location declaredAt) {

    static TemplateSignature of(Cursor template, FunctionReader reader) {
        List<TypePattern> all = template.type().parameters().stream()
                .map(type -> TypePattern.of(type, reader.types()))
                .toList();
        int defaults = FunctionReader.defaults(template);
        int passed = all.size();
        while (passed > all.size() - defaults && !(all.get(passed - 1).core() instanceof TypePattern.Instance)) {
            passed--;
        }
        List<String> written = template.type().parameters().stream()
                .map(type -> type.canonical().pointee().kind() == TypeKind.INVALID
                        ? type.canonical()
                        : type.canonical().pointee())
                .map(type -> type.unqualified().spelling())
                .toList();
        List<String> variables = template.children().stream()
                .filter(child -> child.kind().isTemplateParameter())
                .map(parameter -> parameter.kind() == CursorKind.TYPE_PARAMETER
                        ? parameter.type().canonical().spelling()
                        : "a value")
                .toList();
        Set<String> defaulted = template.first().children(CursorKind.TYPE_PARAMETER).stream()
                .filter(Cursor::writesDefault)
                .map(parameter -> parameter.type().canonical().spelling())
                .collect(Collectors.toSet());
        return new TemplateSignature(
                all,
                all.subList(0, passed),
                written,
                variables,
                defaulted,
                template.parameters().stream().map(Cursor::name).toList(),
                defaults,
                template.is(Cursor.Is.CONST_METHOD),
                Origins.of(template),
                declaredAt(template));
    }

    /** Braces reveal no type, so the compiler falls back on the default. */
    boolean isDefaulted(TypePattern pattern) {
        return pattern.core() instanceof TypePattern.Variable(String id) && defaulted.contains(id);
    }

    /** A call may pick another overload, which is read in its own right. */
    boolean hasInstance(Cursor callee, Function.Kind kind) {
        boolean inherited =
                kind == Function.Kind.CONSTRUCTOR && !callee.pattern().exists();
        return (isTemplateOf(callee) || inherited || kind == Function.Kind.FRIEND)
                && (callee.parameters().size() == parameterNames.size()
                        || (!defaulted.isEmpty() && hasEmptyPack(callee)))
                && !callee.type().canonical().spelling().contains("gatun::Anything");
    }

    boolean isTemplateOf(Cursor callee) {
        return callee.pattern().kind() == CursorKind.FUNCTION_TEMPLATE
                && declaredAt(callee.pattern()).equals(declaredAt);
    }

    private boolean hasEmptyPack(Cursor callee) {
        return callee.parameters().size() == patterns.size() - 1 && patterns.getLast() instanceof TypePattern.Pack;
    }

    /** Returns what tells a template from its overloads, whichever of its declarations a cursor is. */
    private static Location declaredAt(Cursor template) {
        return template.first().location();
    }

    /** An inherited constructor has neither names nor defaults of its own. */
    Function withDeclaredParameters(Function f) {
        if (f.parameters().size() != parameterNames.size()
                || f.parameters().stream().anyMatch(p -> !p.name().isEmpty())) {
            return f;
        }
        List<Function.Parameter> parameters = IntStream.range(0, parameterNames.size())
                .mapToObj(i -> new Function.Parameter(
                        parameterNames.get(i),
                        f.parameters().get(i).type(),
                        f.parameters().get(i).written(),
                        f.parameters().get(i).byDefault(),
                        f.parameters().get(i).nonNull()))
                .toList();
        return new Function(
                f.name(),
                f.kind(),
                f.templateArguments(),
                f.undeduced(),
                f.result(),
                parameters,
                parameters.size() - defaults,
                f.traits(),
                f.id(),
                origin);
    }
}

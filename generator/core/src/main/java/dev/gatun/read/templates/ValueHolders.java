package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.types.Origins;
import dev.gatun.read.types.TypePattern;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The class templates that nothing uses, and that a program would construct for numbers or strings, as an {@code Option<T>}. */
final class ValueHolders {
    private static final int MOST_TEMPLATES = 8;

    /** With fewer, a template is most often a tool of other templates. */
    private static final int FEWEST_METHODS = 3;

    private record Template(Name name, String file, boolean calculates) {}

    private final ReadContext context;
    private final TypeReader types;
    private final List<Template> waiting = new ArrayList<>();

    ValueHolders(ReadContext context, TypeReader types) {
        this.context = context;
        this.types = types;
    }

    void add(Name name, Cursor template) {
        List<Cursor> required = template.children().stream()
                .filter(child -> child.kind().isTemplateParameter() && !child.writesDefault())
                .toList();
        if (required.size() != 1
                || required.getFirst().kind() != CursorKind.TYPE_PARAMETER
                || name.display().matches("(?i).*(detail|internal|impl|priv).*")) {
            return;
        }
        String variable = required.getFirst().type().canonical().spelling();
        List<Cursor> methods = publicMembers(template, CursorKind.METHOD);
        List<Cursor> constructors = publicMembers(template, CursorKind.CONSTRUCTOR);
        if (methods.size() >= FEWEST_METHODS
                && !constructors.isEmpty()
                && methods.stream()
                        .noneMatch(method ->
                                method.is(Cursor.Is.PURE) || method.name().equals("operator->"))
                && Stream.concat(constructors.stream(), methods.stream()).anyMatch(each -> passes(each, variable))
                && BareParameter.mayNameAValue(template, variable)) {
            waiting.add(new Template(
                    name,
                    Origins.of(template).file(),
                    methods.stream().anyMatch(method -> method.name().matches("operator[-*/]=?"))));
        }
    }

    private static List<Cursor> publicMembers(Cursor template, CursorKind kind) {
        return template.children(kind).stream()
                .filter(member -> member.access() == Cursor.AccessSpecifier.PUBLIC)
                .toList();
    }

    private boolean passes(Cursor function, String variable) {
        return Stream.concat(
                        function.type().parameters().stream(),
                        Stream.of(function.type().result()))
                .anyMatch(type -> TypePattern.of(type, types).reveals(variable));
    }

    /** Takes the templates that are nearest to the named headers, once no other evidence is left. */
    void ask() {
        waiting.stream()
                .filter(template -> context.worklist()
                        .instancesOf(template.name().generic())
                        .isEmpty())
                .sorted(Comparator.comparingInt(
                        template -> context.boundFiles().depths().getOrDefault(template.file(), Integer.MAX_VALUE)))
                .limit(MOST_TEMPLATES)
                .forEach(template -> context.guard().declaration(template.name().display(), () -> ask(template)));
        waiting.clear();
    }

    private void ask(Template template) {
        for (CppType value :
                List.of(Builtin.INT, Builtin.DOUBLE, template.calculates() ? Builtin.FLOAT : StandardTypes.STRING)) {
            Named instance = Named.instance(template.name(), List.of(value));
            DefaultedTemplates.reachIfComplete(
                    context,
                    types.within(List.of(instance)),
                    instance.spelling(),
                    InstantiationChain.START.throughDeduction());
        }
    }
}

package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.types.TypePattern;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The class templates that nothing uses, but whose constructor gives their arguments away. If {@code Index<T>} is made
 * from a {@code Space<T>*}, and the headers name only {@code Space<float>}, then programs use {@code Index<float>}.
 */
final class GuessedClasses {
    /** A parameter that more instances fit says nothing. */
    private static final int MOST_INSTANCES = 4;

    /**
     * One class template.
     *
     * @param variables its parameters that have no default
     * @param clues the parameters of its constructors that are patterns of the library's other templates
     */
    private record Template(Name name, List<String> variables, List<TypePattern.Instance> clues) {}

    private final ReadContext context;
    private final TypeReader types;
    private final List<Template> waiting = new ArrayList<>();

    GuessedClasses(ReadContext context, TypeReader types) {
        this.context = context;
        this.types = types;
    }

    void add(Name name, Cursor template) {
        List<TypePattern.Instance> clues = template.children(CursorKind.CONSTRUCTOR).stream()
                .filter(constructor -> constructor.access() == Cursor.AccessSpecifier.PUBLIC)
                .flatMap(constructor -> constructor.type().parameters().stream())
                .flatMap(type -> TypePattern.of(type, types).core() instanceof TypePattern.Instance clue
                        ? Stream.of(clue)
                        : null)
                .filter(clue -> !clue.template().isStandard())
                .toList();
        if (!clues.isEmpty()) {
            List<String> variables = template.children().stream()
                    .filter(child -> child.kind().isTemplateParameter() && !child.writesDefault())
                    .map(parameter -> parameter.type().canonical().spelling())
                    .toList();
            waiting.add(new Template(name, variables, clues));
        }
    }

    void ask() {
        for (Template template : waiting) {
            if (!template.variables().isEmpty()
                    && context.worklist().instancesOf(template.name().generic()).isEmpty()) {
                context.guard().declaration(template.name().display(), () -> ask(template));
            }
        }
        waiting.clear();
    }

    private void ask(Template template) {
        Set<Named> instances = new LinkedHashSet<>();
        for (TypePattern.Instance clue : template.clues()) {
            for (TypeWorklist.Item found :
                    context.worklist().instancesOf(clue.template().generic())) {
                Map<String, CppType> bound = new HashMap<>();
                if (!context.worklist().isUndemanded(found.type())
                        && clue.match(found.type(), bound)
                        && bound.keySet().containsAll(template.variables())) {
                    instances.add(Named.instance(
                            template.name(),
                            template.variables().stream()
                                    .map(id -> Objects.requireNonNull(bound.get(id)))
                                    .toList()));
                }
            }
        }
        if (instances.size() <= MOST_INSTANCES) {
            instances.forEach(instance -> DefaultedTemplates.reachIfComplete(
                    context,
                    types.within(List.of(instance)),
                    instance.spelling(),
                    InstantiationChain.START.throughDeduction()));
        }
    }
}

package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.types.TypeReader;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** The class templates whose parameters all have defaults. Programs use {@code Solver<>} even if no header does. */
final class DefaultedTemplates {
    private final ReadContext context;
    private final TypeReader types;
    private final Set<Name> waiting = new LinkedHashSet<>();

    DefaultedTemplates(ReadContext context, TypeReader types) {
        this.context = context;
        this.types = types;
    }

    /** Notes one declaration of a template. If its first parameter has a default, C++ requires one of the others. */
    void add(Name name, Cursor template) {
        if (template.children().stream()
                .filter(child -> child.kind().isTemplateParameter())
                .limit(1)
                .anyMatch(Cursor::writesDefault)) {
            waiting.add(name);
        }
    }

    /** Asks for the instances. It comes after the rest of the search, so that none takes the name of another type. */
    void ask() {
        waiting.stream()
                .filter(name -> isFree(name.simple()))
                .forEach(name -> context.guard().declaration(name.display() + "<>", () -> ask(name)));
        waiting.clear();
    }

    private void ask(Name name) {
        reachIfComplete(context, types, name.spelling() + "<>", InstantiationChain.START);
    }

    /** Queues an instance that nobody named, if it compiles. */
    static void reachIfComplete(ReadContext context, TypeReader types, String spelling, InstantiationChain chain) {
        context.probes()
                .ask(
                        "using gatun_t = " + spelling + "; const int gatun_v = sizeof(gatun_t);",
                        answer -> answer.declared("gatun_t")
                                .filter(_ -> answer.error().isEmpty())
                                .ifPresent(alias -> context.worklist().reach(types.read(alias.aliasedType()), chain)));
    }

    private boolean isFree(String simpleName) {
        return Stream.concat(
                        Stream.concat(
                                        context.builder().classes().keySet().stream(),
                                        context.builder().enums().keySet().stream())
                                .filter(type -> type.kind() != Named.Kind.INSTANCE)
                                .map(Named::name),
                        context.builder().aliases().values().stream().map(Declarations.Alias::name))
                .noneMatch(taken -> taken.outer() == null && taken.simple().equals(simpleName));
    }
}

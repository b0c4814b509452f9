package dev.gatun.format;

import static dev.gatun.format.Tokens.line;
import static dev.gatun.format.Tokens.quoted;
import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;
import static dev.gatun.format.Tokens.when;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.Crossing;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the lines of the file between its first and its last. */
final class LineWriter {
    /** The lines of one type or of the global class: its own, one for each variant, and then those of its members. */
    private record Section(
            Scope scope,
            List<Api.Entry> types,
            List<Api.Entry> additions,
            List<Api.Entry> constants,
            List<Block> blocks) {}

    private final Api api;
    private final Function<CppType, String> type;
    private final Function<Crossing, String> form;

    private LineWriter(Api api, Function<CppType, String> typeLabels, Function<Crossing, String> form) {
        this.api = api;
        this.type = each -> TypeSyntax.write(each, typeLabels);
        this.form = form;
    }

    static List<String> lines(Api api) {
        List<Section> sections = sections(api);

        // A label depends on which others there are, so a first pass only notes what is used.
        Set<CppType> usedTypes = new HashSet<>();
        Set<Crossing> usedForms = new HashSet<>();
        LineWriter noting = new LineWriter(api, noting(usedTypes), noting(usedForms));
        sections.forEach(noting::section);
        usedForms.forEach(each -> FormSyntax.write(each, noting.type));

        Map<CppType, String> typeLabels = Labels.ofTypes(usedTypes, javaNames(api));
        Function<CppType, String> type = each -> TypeSyntax.write(each, lookup(typeLabels));
        Map<Crossing, String> definitions =
                usedForms.stream().collect(Collectors.toMap(each -> each, each -> FormSyntax.write(each, type)));
        Map<Crossing, String> formLabels = Labels.ofForms(definitions, type);

        LineWriter writer = new LineWriter(api, lookup(typeLabels), lookup(formLabels));
        List<List<String>> paragraphs = new ArrayList<>();
        paragraphs.add(table("type", typeLabels, each -> quoted(each.spelling())));
        paragraphs.add(table("form", withoutImplied(formLabels, typeLabels), lookup(definitions)));
        sections.forEach(section -> paragraphs.add(writer.section(section)));
        api.placement().parts().forEach(part -> paragraphs.add(writer.part(part)));
        paragraphs.add(writer.unbound());
        List<String> lines = writer.start();
        paragraphs.stream().filter(paragraph -> !paragraph.isEmpty()).forEach(paragraph -> {
            lines.add("");
            lines.addAll(paragraph);
        });
        return lines;
    }

    private static <T> Function<T, String> noting(Set<T> used) {
        return each -> {
            used.add(each);
            return "";
        };
    }

    private static <T> Function<T, String> lookup(Map<T, String> labels) {
        return each -> Objects.requireNonNull(labels.get(each));
    }

    private static Map<CppType, String> javaNames(Api api) {
        Map<CppType, String> names = new HashMap<>();
        for (Api.Entry entry : api.entries()) {
            if (entry.declaration() instanceof Declaration.Type declared) {
                names.putIfAbsent(declared.cppType(), declared.name());
            }
        }
        return names;
    }

    private static Map<Crossing, String> withoutImplied(Map<Crossing, String> forms, Map<CppType, String> types) {
        Map<String, CppType> byLabel =
                types.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        Map<Crossing, String> needed = new HashMap<>(forms);
        needed.entrySet()
                .removeIf(each -> FormSyntax.implied(each.getValue(), byLabel).equals(Optional.of(each.getKey())));
        return needed;
    }

    private static <T> List<String> table(String keyword, Map<T, String> labels, Function<T, String> definition) {
        return labels.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(each -> keyword + " " + each.getValue() + " = " + definition.apply(each.getKey()))
                .toList();
    }

    private static List<Section> sections(Api api) {
        Map<String, List<Api.Entry>> byType = api.entries().stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.declaration() instanceof Declaration.Type declared
                                ? declared.name()
                                : entry.declaration().owner(),
                        TreeMap::new,
                        Collectors.toList()));
        List<Section> sections = new ArrayList<>();
        byType.forEach((name, entries) -> {
            List<Api.Entry> types = only(Declaration.Type.class, entries);
            Scope scope = new Scope(
                    name,
                    types.isEmpty() ? null : (Declaration.Type) types.getLast().declaration());
            sections.add(new Section(
                    scope,
                    types,
                    only(Addition.class, entries),
                    only(Constant.class, entries),
                    Block.of(only(Method.class, entries), scope)));
        });
        return sections;
    }

    private static List<Api.Entry> only(Class<?> kind, List<Api.Entry> entries) {
        return entries.stream()
                .filter(entry -> kind.isInstance(entry.declaration()))
                .toList();
    }

    private List<String> start() {
        List<String> lines = new ArrayList<>();
        lines.add(line(
                "library", token(api.name()), "package", token(api.javaPackage()), "global", token(api.globalClass())));
        for (Api.Reading reading : api.readings()) {
            lines.add(line(
                    "platform",
                    token(reading.platform()),
                    "headers",
                    token(reading.headers()),
                    "rules " + reading.revision(),
                    "dialect",
                    Vocabulary.DIALECT.word(reading.dialect()),
                    when(reading.oneUnit(), "one-unit"),
                    when(
                            !reading.clashes().isEmpty(),
                            Tokens.term(
                                    "clashes",
                                    reading.clashes().stream()
                                            .map(Tokens::quoted)
                                            .toArray(String[]::new)))));
        }
        return lines;
    }

    private List<String> section(Section section) {
        Scope scope = section.scope();
        List<String> lines = new ArrayList<>();
        if (section.types().isEmpty()) {
            lines.add(scope.owner().isEmpty() ? "globals" : "members " + token(scope.owner()));
        }
        for (Api.Entry entry : section.types()) {
            lines.add(line(
                    TypeLineSyntax.write((Declaration.Type) entry.declaration(), type, form), on(entry.platforms())));
        }
        section.additions().stream()
                .collect(Collectors.groupingBy(
                        Api.Entry::platforms,
                        LinkedHashMap::new,
                        Collectors.mapping(entry -> (Addition) entry.declaration(), Collectors.toList())))
                .forEach((platforms, additions) ->
                        AdditionSyntax.write(additions).forEach(text -> lines.add("  " + line(text, on(platforms)))));
        MemberSyntax.Writer members = new MemberSyntax.Writer(scope, type, form);
        for (Api.Entry entry : section.constants()) {
            lines.add("  " + line(members.constant((Constant) entry.declaration()), on(entry.platforms())));
        }
        for (Block block : section.blocks()) {
            lines.add("  " + line(members.head(block), on(block.head().platforms())));
            Method above = null;
            for (Block.Overloads overloads : block.lines()) {
                lines.add("    " + members.overloads(overloads, above));
                above = overloads.longest();
            }
        }
        return lines;
    }

    private List<String> part(Placement.Home part) {
        List<String> lines = new ArrayList<>();
        lines.add(line("part", token(part.javaPackage()), "global", token(part.globalClass())));
        api.placement()
                .itemsOf(part)
                .forEach(item -> lines.add("  " + line("has", item.isType() ? "type" : "global", token(item.name()))));
        return lines;
    }

    private List<String> unbound() {
        return api.unbound().stream()
                .map(each -> line(
                        "unbound",
                        quoted(each.omission().cppName()),
                        quoted(each.omission().reason()),
                        on(each.platforms())))
                .toList();
    }

    private String on(SortedSet<String> platforms) {
        return platforms.size() == api.readings().size()
                ? ""
                : term("on", platforms.stream().map(Tokens::token).toArray(String[]::new));
    }
}

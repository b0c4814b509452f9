package dev.gatun.format;

import dev.gatun.cpp.Spellings;
import dev.gatun.crossing.ClassName;
import dev.gatun.model.Access;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Method;
import dev.gatun.model.Omission;
import dev.gatun.model.Overriding;
import dev.gatun.model.Parameter;
import dev.gatun.model.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads format 1, a line at a time. After the library and its platforms, a line is a Java signature, the platforms and
 * a {@link Format1Term}, between bars. What it says of shortcuts is dropped, since they are no part of an API.
 */
final class Format1Reader implements Consumer<String> {
    private static final String PLATFORM = "platform ";
    private static final Pattern BAR = Pattern.compile(" | ", Pattern.LITERAL);

    /** The flags of a method that have become effects of its parameters, or are gone. */
    private static final Set<String> NO_LONGER_FLAGS = Set.of("critical", "lasting", "keeps", "sets-field", "rebinds");

    private final ApiCollector api;

    Format1Reader(ApiCollector api) {
        this.api = api;
    }

    @Override
    public void accept(String line) {
        if (!api.hasLibrary()) {
            Format1Term library = Format1Term.parse(line).as("Library");
            api.library(library.string(0), library.string(1), library.string(2));
        } else if (line.startsWith(PLATFORM + "Reading(")) {
            Format1Term term = Format1Term.parse(line.substring(PLATFORM.length()));
            api.add(new Api.Reading(
                    term.string(0), term.string(1), 1, term.constant(2, Vocabulary.DIALECT), term.flag(3)));
        } else {
            add(BAR.split(line, 3));
        }
    }

    private void add(String[] parts) {
        if (parts.length < 3) {
            throw new IllegalArgumentException("expected a signature, platforms and a declaration, between bars");
        }
        SortedSet<String> where = parts[1].equals("all") ? api.all() : api.only(List.of(parts[1].split(" ", -1)));
        Format1Term term = Format1Term.parse(parts[2]);
        if (parts[0].equals("unbound")) {
            api.add(new Omission(term.as("Omission").string(0), term.string(1)), where);
            return;
        }
        Declaration declaration = declaration(term);
        if (!parts[0].equals(label(declaration))) {
            throw new IllegalArgumentException("the signature does not match its declaration, " + label(declaration));
        }
        api.add(declaration, where);
    }

    private static String label(Declaration declaration) {
        return declaration.key()
                + switch (declaration) {
                    case ClassType type ->
                        " class"
                                + (type.base() == null
                                        ? ""
                                        : " extends " + type.base().name().qualified());
                    case EnumType type ->
                        (type.open() ? " record of " : " enum of ")
                                + type.primitive().keyword();
                    case FunctionType type -> " interface " + type.call().signature() + resultOf(type.call());
                    case Method method -> method.isConstructor() ? "" : resultOf(method);
                    case Addition _ -> throw new IllegalArgumentException("format 1 has no such line");
                    case Constant constant ->
                        ": "
                                + (constant.primitive() == null
                                        ? "String"
                                        : constant.primitive().keyword());
                };
    }

    private static String resultOf(Method method) {
        return ": " + method.returnType().spell(ClassName::qualified);
    }

    private static Declaration declaration(Format1Term term) {
        return switch (term.text()) {
            case "ClassType" ->
                new ClassType(
                        term.string(0),
                        term.string(1),
                        term.type(2),
                        term.optional(
                                3, base -> new ClassType.Base(base.as("Base").className(0), base.type(1))),
                        Set.copyOf(term.list(4, trait -> Vocabulary.TRAIT.of(trait.keyword()))),
                        term.constant(5, Vocabulary.ITERATION),
                        term.flag(6));
            case "EnumType" ->
                new EnumType(
                        term.string(0),
                        term.string(1),
                        term.type(2),
                        term.constant(3, Vocabulary.PRIMITIVE),
                        term.flag(4),
                        term.flag(5));
            case "FunctionType" ->
                new FunctionType(
                        term.string(0),
                        term.string(1),
                        term.type(2),
                        term.flag(3),
                        term.list(4, Format1Reader::parameter),
                        Format1Forms.read(term.part(5)),
                        signature(term.part(6)),
                        term.flag(7),
                        term.flag(8));
            case "Constant" ->
                new Constant(
                        term.string(0),
                        term.string(1),
                        term.string(2),
                        term.optional(3, type -> Vocabulary.PRIMITIVE.of(type.keyword())),
                        term.string(4),
                        term.string(5),
                        term.flag(6));
            case "Method" -> method(term);
            default -> throw term.unexpected("a declaration");
        };
    }

    private static Method method(Format1Term term) {
        String owner = term.string(0);
        String name = term.string(1);
        Method.Kind kind = term.string(2).equals("INSTANCE") ? Method.Kind.INSTANCE : term.constant(2, Vocabulary.KIND);
        List<String> flags = term.list(8, Format1Term::keyword);
        String wanted = term.string(10);
        return new Method(
                owner,
                name,
                kind,
                term.string(3),
                term.optional(4, Format1Forms::read),
                withEffects(term.list(5, Format1Reader::parameter), flags),
                Format1Forms.read(term.part(6)),
                access(term.part(7), new Format1Expressions(kind == Method.Kind.STATIC && !owner.isEmpty())),
                flags.stream()
                        .filter(flag -> !NO_LONGER_FLAGS.contains(flag))
                        .map(Vocabulary.FLAG::of)
                        .collect(Collectors.toUnmodifiableSet()),
                term.optional(9, Format1Reader::overriding),
                wanted.isEmpty() ? name : wanted.equals("new") ? "" : wanted,
                Role.NONE);
    }

    /** Format 1 says of a whole method what it does to its arguments, and that then held for all of them. */
    private static List<Parameter> withEffects(List<Parameter> parameters, List<String> flags) {
        List<Parameter> changed = new ArrayList<>();
        for (Parameter parameter : parameters) {
            Set<Parameter.Effect> effects = EnumSet.noneOf(Parameter.Effect.class);
            boolean last = changed.size() == parameters.size() - 1;
            for (String flag : flags) {
                switch (flag) {
                    case "lasting" -> effects.add(Parameter.Effect.LASTING);
                    case "keeps" -> effects.add(Parameter.Effect.KEPT);
                    case "rebinds" -> effects.add(Parameter.Effect.VIEWED);
                    case "sets-field" -> effects.addAll(last ? Set.of(Parameter.Effect.SETS_FIELD) : Set.of());
                    default -> {}
                }
            }
            changed.add(new Parameter(parameter.name(), parameter.crossing(), effects));
        }
        return List.copyOf(changed);
    }

    private static Parameter parameter(Format1Term term) {
        return new Parameter(term.as("Parameter").string(0), Format1Forms.read(term.part(1)));
    }

    private static Access access(Format1Term term, Format1Expressions expressions) {
        return switch (term.text()) {
            case "Expression" -> new Access.Evaluate(expressions.parse(term.string(0)));
            case "Field" -> new Access.Field(term.type(0), term.string(1), Integer.parseInt(term.string(2)));
            case "Getter" -> access(term.part(1).as("Expression"), expressions);
            case "Restricted" -> new Access.Restricted();
            default -> throw term.unexpected("a way to reach C++");
        };
    }

    private static Overriding overriding(Format1Term term) {
        String qualifiers = term.as("Overriding").string(2);
        return new Overriding(
                term.string(0),
                signature(term.part(1)),
                qualifiers.contains("const"),
                qualifiers.endsWith("&"),
                term.string(3).isEmpty() ? null : term.type(3));
    }

    private static CppSignature signature(Format1Term term) {
        return new CppSignature(term.as("CppSignature").type(0), term.list(1, type -> Spellings.parse(type.text())));
    }
}

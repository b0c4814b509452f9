package dev.gatun.format;

import static dev.gatun.format.Tokens.line;
import static dev.gatun.format.Tokens.quoted;
import static dev.gatun.format.Tokens.term;
import static dev.gatun.format.Tokens.token;
import static dev.gatun.format.Tokens.when;

import dev.gatun.cpp.CppType;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.model.ClassType;
import dev.gatun.model.CppSignature;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.Parameter;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The line of a class, an enum or a functional interface in the file, up to its platforms. */
final class TypeLineSyntax {
    static final Set<String> KEYWORDS = Set.of("class", "enum", "interface");

    private TypeLineSyntax() {}

    static String write(Declaration.Type declared, Function<CppType, String> type, Function<Crossing, String> form) {

        String start = line(
                token(declared.name()),
                quoted(declared.cppName()),
                is(declared.cppType(), declared.name(), type),
                when(declared.deprecated(), "deprecated"));
        return switch (declared) {
            case ClassType each ->
                line(
                        "class",
                        start,
                        each.base() == null
                                ? ""
                                : line(
                                        "extends",
                                        token(Vocabulary.of(each.base().name())),
                                        is(
                                                each.base().cppType(),
                                                each.base().name().path(),
                                                type)),
                        Vocabulary.TRAIT.words(each.traits()),
                        when(
                                each.iteration() != ClassType.Iteration.NONE,
                                "iterates " + Vocabulary.ITERATION.word(each.iteration())));
            case EnumType each ->
                line("enum", start, Vocabulary.PRIMITIVE.word(each.primitive()), when(each.open(), "open"));
            case FunctionType each ->
                line(
                        "interface",
                        start,
                        when(each.pointer(), "pointer"),
                        each.parameters().stream()
                                .map(p -> line(
                                        token(p.name()),
                                        form.apply(p.crossing()),
                                        Vocabulary.EFFECT.words(p.effects())))
                                .collect(Collectors.joining(", ", "(", ")")),
                        "->",
                        form.apply(each.result()),
                        "exactly",
                        write(each.signature(), type),
                        when(each.shared(), "shared"));
        };
    }

    static Declaration.Type read(Tokens in, Function<String, CppType> types, Supplier<Crossing> form) {
        Supplier<CppType> type = () -> types.apply(in.text());
        String keyword = in.text();
        String name = in.text();
        String cppName = in.text();
        CppType cppType = is(in, name, types);
        boolean deprecated = in.accept("deprecated");
        return switch (keyword) {
            case "class" ->
                new ClassType(
                        name,
                        cppName,
                        cppType,
                        in.accept("extends") ? base(in, types) : null,
                        Vocabulary.TRAIT.readAll(in),
                        in.accept("iterates") ? Vocabulary.ITERATION.read(in) : ClassType.Iteration.NONE,
                        deprecated);
            case "enum" ->
                new EnumType(name, cppName, cppType, Vocabulary.PRIMITIVE.read(in), in.accept("open"), deprecated);
            default -> {
                boolean pointer = in.accept("pointer");
                List<Parameter> parameters = in.list(() -> {
                    Parameter parameter = new Parameter(in.text(), form.get(), Vocabulary.EFFECT.readAll(in));
                    in.accept(',');
                    return parameter;
                });
                in.require("->");
                Crossing result = form.get();
                CppSignature signature = readSignature(in.require("exactly"), type);
                yield new FunctionType(
                        name,
                        cppName,
                        cppType,
                        pointer,
                        parameters,
                        result,
                        signature,
                        deprecated,
                        in.accept("shared"));
            }
        };
    }

    /** A Java type's C++ type usually has its name for a label, and then goes unsaid. */
    private static String is(CppType cppType, String javaName, Function<CppType, String> type) {
        String label = type.apply(cppType);
        return when(!label.equals(javaName), "is " + label);
    }

    private static CppType is(Tokens in, String javaName, Function<String, CppType> types) {
        return types.apply(in.accept("is") ? in.text() : javaName);
    }

    private static ClassType.Base base(Tokens in, Function<String, CppType> types) {
        ClassName name = Vocabulary.className(in.text());
        return new ClassType.Base(name, is(in, name.path(), types));
    }

    static String write(CppSignature signature, Function<CppType, String> type) {
        return term(
                type.apply(signature.result()),
                signature.parameters().stream().map(type).toArray(String[]::new));
    }

    static CppSignature readSignature(Tokens in, Supplier<CppType> type) {
        return new CppSignature(type.get(), in.list(type));
    }
}

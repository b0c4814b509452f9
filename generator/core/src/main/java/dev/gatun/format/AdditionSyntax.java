package dev.gatun.format;

import static dev.gatun.format.Tokens.line;
import static dev.gatun.format.Tokens.token;

import dev.gatun.crossing.ClassName;
import dev.gatun.model.Addition;
import dev.gatun.model.InheritedMethod;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The lines of what is written in Java alone, up to their platforms. */
final class AdditionSyntax {
    static final Set<String> KEYWORDS = Set.of(
            "adds", "supertype", "callback-name", "conversion", "forwards", "style", "describes", "record", "status");

    private AdditionSyntax() {}

    /** Returns the lines for additions of one owner and the same platforms. All the members share one. */
    static List<String> write(List<Addition> additions) {
        Set<Addition.Kind> members = EnumSet.noneOf(Addition.Kind.class);
        List<String> lines = new ArrayList<>();
        for (Addition addition : additions) {
            switch (addition) {
                case Addition.OfType member -> members.add(member.kind());
                case Addition.Supertype supertype -> lines.add(line("supertype", java(supertype.type())));
                case Addition.CallbackName name ->
                    lines.add(line(
                            "callback-name",
                            token(name.name()),
                            "for",
                            Tokens.quoted(name.place()),
                            "extends",
                            java(name.type())));
                case Addition.Forwarder forwarder ->
                    lines.add(line(
                            "forwards",
                            Tokens.quoted(forwarder.method().signature()),
                            Tokens.when(!forwarder.target().isEmpty(), "to " + Tokens.quoted(forwarder.target()))));
                case Addition.Styled style ->
                    lines.add(line(
                            "style java",
                            Tokens.term(
                                    "",
                                    style.prefixes().stream().map(Tokens::token).toArray(String[]::new))));
                case Addition.Description text ->
                    lines.add(line(
                            "describes fields",
                            Tokens.term(
                                    "",
                                    text.fields().stream()
                                            .map(AdditionSyntax::write)
                                            .toArray(String[]::new))));
                case Addition.Outcome outcome -> lines.add(line("record", token(outcome.name())));
                case Addition.StatusType status ->
                    lines.add(line(
                            "status",
                            token(status.name()),
                            Tokens.quoted(status.typedef()),
                            Vocabulary.PRIMITIVE.word(status.primitive())));
                case Addition.Conversion conversion -> lines.add(line("conversion", "to", java(conversion.target())));
            }
        }
        if (!members.isEmpty()) {
            lines.add("adds" + Vocabulary.ADDITION.words(members));
        }
        return lines;
    }

    static List<Addition> read(Tokens in, String owner) {
        return switch (in.text()) {
            case "adds" ->
                Vocabulary.ADDITION.readAll(in).stream()
                        .<Addition>map(kind -> new Addition.OfType(owner, kind))
                        .toList();
            case "forwards" ->
                List.of(new Addition.Forwarder(
                        owner,
                        InheritedMethod.withSignature(in.text()).orElseThrow(() -> in.expected("a method of Pointer")),
                        in.accept("to") ? in.text() : ""));
            case "style" -> List.of(new Addition.Styled(in.require("java").list(in::text)));
            case "describes" ->
                List.of(new Addition.Description(owner, in.require("fields").list(() -> field(in))));
            case "record" -> List.of(new Addition.Outcome(in.text()));
            case "status" -> List.of(new Addition.StatusType(in.text(), in.text(), Vocabulary.PRIMITIVE.read(in)));
            case "supertype" -> List.of(new Addition.Supertype(owner, java(in)));
            case "callback-name" -> {
                String name = in.text();
                String place = in.require("for").text();
                yield List.of(new Addition.CallbackName(name, java(in.require("extends")), place));
            }
            default -> List.of(new Addition.Conversion(java(in.require("to"))));
        };
    }

    private static String write(Addition.Description.Field field) {
        return line(
                token(field.getter()),
                Vocabulary.SHOWN.word(field.shown()),
                Tokens.when(field.length() > 0, "" + field.length()));
    }

    private static Addition.Description.Field field(Tokens in) {
        return new Addition.Description.Field(
                in.text(), Vocabulary.SHOWN.read(in), in.nextWord().matches("\\d+") ? Math.toIntExact(in.number()) : 0);
    }

    private static String java(ClassName name) {
        return token(Vocabulary.of(name));
    }

    private static ClassName java(Tokens in) {
        return Vocabulary.className(in.text());
    }
}

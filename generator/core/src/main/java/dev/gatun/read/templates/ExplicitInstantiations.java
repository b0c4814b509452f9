package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Location;
import dev.gatun.clang.Token;
import dev.gatun.cpp.Origin;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.probes.Probes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The instances of function templates that the headers instantiate explicitly. */
public final class ExplicitInstantiations {
    private static final Pattern NOT_A_TEMPLATE_HEAD = Pattern.compile("template\\b(?!\\s*<)");

    private final ReadContext context;
    private final TemplateReader templates;
    private int friends;

    public ExplicitInstantiations(ReadContext context, TemplateReader templates) {
        this.context = context;
        this.templates = templates;
    }

    /** Returns false if a file surely has no explicit instantiation, which is much cheaper than tokenizing it. */
    public static boolean mayHold(Path file) throws IOException {
        return NOT_A_TEMPLATE_HEAD
                .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                .find();
    }

    /**
     * Finds lines such as {@code template int twice<int>(int);}, which libclang leaves out of the syntax tree. The same
     * tokens after {@code friend}, inside a struct, make a declaration that it does show, so that is the probe.
     */
    public void find(List<Token> tokens) {
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).isKeyword()
                    && tokens.get(i).text().equals("template")
                    && !Set.of("<", "class", "struct", "union")
                            .contains(tokens.get(i + 1).text())) {
                Cursor around = tokens.get(i).cursor();
                if (!around.exists() || around.kind() == CursorKind.NAMESPACE) {
                    Location place = tokens.get(i).location();
                    List<Token> rest = tokens.subList(i + 1, tokens.size());
                    context.guard()
                            .declaration(
                                    new Origin(place.file(), place.line(), "", false),
                                    "an explicit instantiation",
                                    () -> askAsFriend(around, rest));
                }
            }
        }
    }

    private void askAsFriend(Cursor around, List<Token> rest) {
        String declaration = rest.stream()
                .filter(token -> !token.isComment())
                .map(Token::text)
                .takeWhile(text -> !text.equals(";"))
                .collect(Collectors.joining(" "))
                // With no template arguments, an unqualified friend would be a new function.
                .replaceFirst("^([^(]*[^:(] \\w+) \\(", "$1 < > (");
        String probe = "struct gatun_friend" + friends++ + " { friend " + declaration + "; };";
        if (!around.exists()) {
            context.probes().askAtTopLevel(probe, this::addFriend);
            return;
        }
        for (Cursor at = around; at.kind() == CursorKind.NAMESPACE; at = at.parent()) {
            probe = (at.is(Cursor.Is.INLINE_NAMESPACE) ? "inline " : "") + "namespace " + at.name() + " { " + probe
                    + " }";
        }
        context.probes().askAtTopLevel(probe, this::addFriend);
    }

    private void addFriend(Probes.Answer answer) {
        if (answer.error().isEmpty()) {
            answer.find(cursor -> cursor.kind().isFunction())
                    .ifPresent(function -> templates.addInstance(function, templates.hintedBy(function)));
        }
    }
}

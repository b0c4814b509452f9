package dev.gatun.read.headers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.Location;
import dev.gatun.clang.Token;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.types.Origins;
import dev.gatun.request.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A compiler may check a template where it is defined, or wait until something instantiates it. Clang checks more than
 * the others do, so it finds errors in libraries that work. It is given copies of such headers, in which each of those
 * functions fails only when it is instantiated.
 */
final class BrokenTemplates {
    private static final Set<CursorKind> CLASS_TEMPLATES =
            Set.of(CursorKind.CLASS_TEMPLATE, CursorKind.PARTIAL_SPECIALIZATION);

    private static final String MARK = "gatun_broken";

    private record Edit(Location start, Location end, String text) {}

    private final HeaderParser parser;

    /** The text of each changed header, a character for each byte. */
    private final Map<Path, String> copies = new LinkedHashMap<>();

    private final List<Unbound> unbound = new ArrayList<>();

    private BrokenTemplates(HeaderParser parser) {
        this.parser = parser;
    }

    /** Parses the copies, if all the errors are of that kind and the target's compiler finds none. */
    static Optional<ParsedHeaders> mend(HeaderParser parser, ParsedHeaders rejected) throws IOException {
        BrokenTemplates templates = new BrokenTemplates(parser);
        if (!templates.edit(rejected) || !parser.otherCompilerAccepts(rejected.view())) {
            return Optional.empty();
        }
        while (true) {
            ParsedHeaders parsed = parser.parse(templates.view(rejected.view()), null);
            if (!parsed.hasErrors()) {
                return Optional.of(parsed);
            }
            try (parsed) {
                if (!templates.edit(parsed)) {
                    return Optional.empty();
                }
            }
        }
    }

    /** Edits away each error, and returns false if one is of another kind. */
    private boolean edit(ParsedHeaders parsed) throws IOException {
        Map<Cursor, Edit> edits = new LinkedHashMap<>();
        for (Diagnostic error : parsed.unit().errors()) {
            if (error.message().startsWith("too many errors")) {
                continue;
            }
            // No compiler puts up with bad syntax, or with an error in what it did instantiate.
            boolean excusable = !error.message().startsWith("expected ")
                    && error.notes().stream().noneMatch(note -> note.message().endsWith("requested here"));
            Cursor member =
                    excusable ? memberAt(error.location(), parsed.topLevel()).orElse(null) : null;
            Edit edit = member == null ? null : editOf(member, error).orElse(null);
            if (member == null || edit == null) {
                return false;
            }
            edits.merge(member, edit, (first, next) -> next.start.offset() < first.start.offset() ? next : first);
            if (parsed.boundFiles().contains(member) && edit.equals(edits.get(member))) {
                report(member, error);
            }
        }
        List<Edit> lastFirst = edits.values().stream()
                .sorted(Comparator.comparingInt(edit -> -edit.start.offset()))
                .toList();
        for (Edit edit : lastFirst) {
            String text = textOf(edit.start);
            String lineBreaks =
                    text.substring(edit.start.offset(), edit.end.offset()).replaceAll("[^\n]", "");
            copies.put(
                    pathOf(edit.start),
                    text.substring(0, edit.start.offset())
                            + edit.text
                            + lineBreaks
                            + text.substring(edit.end.offset()));
        }
        return !edits.isEmpty();
    }

    /** Finds the function or other member around a place, if that is in a template. */
    private static Optional<Cursor> memberAt(Location place, List<Cursor> cursors) {
        for (Cursor cursor : cursors) {
            CursorKind kind = cursor.kind();
            // A namespace may include other files.
            if (kind == CursorKind.NAMESPACE || kind == CursorKind.LINKAGE) {
                Optional<Cursor> found = memberAt(place, cursor.children());
                if (found.isPresent()) {
                    return found;
                }
            } else if (kind != CursorKind.MACRO && kind != CursorKind.INCLUSION && covers(cursor, place)) {
                if (kind.isRecord() || CLASS_TEMPLATES.contains(kind) || kind == CursorKind.FRIEND) {
                    return memberAt(place, cursor.children())
                            .or(() -> Optional.of(cursor)
                                    .filter(_ -> kind == CursorKind.FRIEND && isTemplated(cursor))
                                    .flatMap(friend -> friend.children(CursorKind.FUNCTION).stream()
                                            .findFirst()));
                }
                if (isFunction(cursor) || kind == CursorKind.VARIABLE || kind.isAlias()) {
                    return Optional.of(cursor).filter(BrokenTemplates::isTemplated);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean covers(Cursor cursor, Location place) {
        Location start = cursor.start();
        return start.offset() <= place.offset()
                && start.file().equals(place.file())
                && place.offset() < cursor.end().offset();
    }

    private static boolean isFunction(Cursor cursor) {
        return cursor.kind().isFunction() || cursor.kind() == CursorKind.FUNCTION_TEMPLATE || cursor.isDestructor();
    }

    private static boolean isTemplated(Cursor cursor) {
        return cursor.exists()
                && (cursor.kind() == CursorKind.FUNCTION_TEMPLATE
                        || CLASS_TEMPLATES.contains(cursor.kind())
                        || isTemplated(cursor.parent()));
    }

    /** Replaces a body. Any other error takes the whole declaration, unless the class's layout depends on that. */
    private Optional<Edit> editOf(Cursor member, Diagnostic error) throws IOException {
        String text = textOf(member.start());
        Location end = member.end();
        if (text.substring(member.start().offset(), end.offset()).contains(MARK)) {
            return Optional.empty();
        }
        Optional<Location> body = isFunction(member) && text.charAt(end.offset() - 1) == '}'
                ? startOfBody(member)
                        .filter(start -> start.offset() <= error.location().offset())
                : Optional.empty();
        if (body.isPresent()) {
            String message = error.message().replaceAll("[^ -~]|[\"\\\\]", "'");
            // A local class depends on the template's parameters, whatever those are called.
            String failing = "{ struct %1$s {}; static_assert(sizeof(%1$s) == 0, \"%2$s\"); return %1$s(); }"
                    .formatted(MARK, message);
            return Optional.of(new Edit(body.get(), end, failing));
        }
        return member.is(Cursor.Is.VIRTUAL) ? Optional.empty() : Optional.of(new Edit(member.start(), end, ""));
    }

    /** That is the colon before a constructor's initializers, or else the brace. */
    private static Optional<Location> startOfBody(Cursor function) {
        int name = function.location().offset();
        int depth = 0;
        for (Token token : function.tokens()) {
            String word = token.location().offset() < name ? "" : token.text();
            depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
            if (depth == 0 && Set.of(":", "{", "try").contains(word)) {
                return Optional.of(token.location());
            }
        }
        return Optional.empty();
    }

    private void report(Cursor member, Diagnostic error) {
        StringBuilder name = new StringBuilder(member.displayName());
        for (Cursor at = member.parent(); at.exists() && at.kind() != CursorKind.TRANSLATION_UNIT; at = at.parent()) {
            name.insert(0, at.kind().isTransparent() ? "" : at.displayName() + "::");
        }
        unbound.add(new Unbound(Origins.of(member), name.toString(), Unbound.Reason.DOES_NOT_COMPILE, error.message()));
    }

    private String textOf(Location place) throws IOException {
        String copy = copies.get(pathOf(place));
        return copy == null ? Files.readString(Path.of(place.file()), ISO_8859_1) : copy;
    }

    private static Path pathOf(Location place) {
        return Path.of(place.file()).toAbsolutePath().normalize();
    }

    /** Writes the copies, and an overlay with which clang reads them under the names of the headers. */
    private ParsedHeaders.View view(ParsedHeaders.View original) throws IOException {
        List<String> files = new ArrayList<>();
        for (Map.Entry<Path, String> copy : copies.entrySet()) {
            Path file = parser.work().resolve("mended" + files.size() + ".h");
            Files.writeString(file, copy.getValue(), ISO_8859_1);
            files.add("{type: file, name: " + yaml(copy.getKey()) + ", external-contents: " + yaml(file) + "}");
        }
        Path overlay = Files.writeString(
                parser.work().resolve("overlay.yaml"),
                "{version: 0, use-external-names: false, roots: [" + String.join(", ", files) + "]}");
        return new ParsedHeaders.View(
                Dialect.CPP_MENDED,
                original.includes(),
                original.clashes(),
                List.of("-ivfsoverlay", overlay.toString(), "-ferror-limit=0"),
                List.copyOf(unbound),
                null);
    }

    private static String yaml(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }
}

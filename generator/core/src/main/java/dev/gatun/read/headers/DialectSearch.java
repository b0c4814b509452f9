package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Diagnostic;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.request.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the plainest {@link Dialect} in which the headers compile and mean what their author meant. */
final class DialectSearch {
    private final HeaderParser parser;

    /** What the headers declare as C, which is nothing if they are not valid C. */
    private final List<Cursor> inC;

    private final Map<ParsedHeaders.View, Boolean> accepted = new HashMap<>();

    private DialectSearch(HeaderParser parser, List<Cursor> inC) {
        this.parser = parser;
        this.inC = inC;
    }

    static ParsedHeaders find(HeaderParser parser) throws IOException {
        if (!HeaderIncludes.mayBeC(parser.request())) {
            return new DialectSearch(parser, List.of()).find();
        }
        try (TranslationUnit asC = parser.parseAsC()) {
            List<Cursor> topLevel = asC.errors().isEmpty() ? asC.root().children() : List.of();
            BoundFiles boundFiles = parser.boundFiles(topLevel, parser.fileOfC());
            List<Cursor> declared = ParsedHeaders.flatten(topLevel, boundFiles).stream()
                    .filter(boundFiles::contains)
                    .toList();
            return new DialectSearch(parser, declared).find();
        }
    }

    private ParsedHeaders find() throws IOException {
        ParsedHeaders parsed = asWritten(List.of());
        List<String> clashes = parsed.hasErrors() ? PreludeClashes.find(parser, parsed.boundFiles()) : List.of();
        if (!clashes.isEmpty()) {
            parsed.close();
            parsed = asWritten(clashes);
        }
        if (!parsed.hasErrors() && (inC.isEmpty() || (isAccepted(parsed) && !hasOtherSizes(parsed)))) {
            return parsed;
        }
        List<Diagnostic> errors = parsed.unit().errors();
        Optional<ParsedHeaders> mended = Optional.empty();
        try (ParsedHeaders rejected = parsed) {
            if (!errors.isEmpty() && rejected.view().dialect() == Dialect.CPP) {
                mended = BrokenTemplates.mend(parser, rejected);
            }
        }
        if (mended.isEmpty() && inC.isEmpty()) {
            throw parser.failure("The headers do not compile", errors);
        }
        return mended.isPresent() ? mended.get() : Translator.translate(parser);
    }

    private ParsedHeaders asWritten(List<String> clashes) throws IOException {
        ParsedHeaders parsed = parser.parse(Dialect.CPP, clashes);
        if (inC.isEmpty()
                || (parsed.hasErrors() ? hasPartForCpp(parsed) : !manglesFunctionsOfC(parsed) && isAccepted(parsed))) {
            return parsed;
        }
        parsed.close();
        return parser.parse(Dialect.C, clashes);
    }

    /** Clang takes much of C in C++ too, such as {@code _Atomic}, where the target's compiler may not. */
    private boolean isAccepted(ParsedHeaders parsed) throws IOException {
        Boolean known = accepted.get(parsed.view());
        boolean answer = known == null ? parser.otherCompilerAccepts(parsed.view()) : known;
        accepted.put(parsed.view(), answer);
        return answer;
    }

    /** Returns whether the headers lack {@code extern "C"}, so that C++ would look for symbols that no library has. */
    private boolean manglesFunctionsOfC(ParsedHeaders parsed) {
        Set<String> functions = inC.stream()
                .filter(cursor -> cursor.kind() == CursorKind.FUNCTION)
                .map(Cursor::name)
                .collect(Collectors.toSet());
        return parsed.bound()
                .anyMatch(cursor -> cursor.kind() == CursorKind.FUNCTION
                        && functions.contains(cursor.name())
                        && !cursor.definition().exists()
                        && cursor.isMangled());
    }

    private static boolean hasPartForCpp(ParsedHeaders parsed) {
        return parsed.bound()
                .anyMatch(
                        cursor -> Set.of(CursorKind.NAMESPACE, CursorKind.CLASS_TEMPLATE, CursorKind.FUNCTION_TEMPLATE)
                                .contains(cursor.kind()));
    }

    /**
     * Returns whether a type has another size in C++. An empty struct has. So has one that is defined inside another and
     * used outside, where C++ takes its name for a new, incomplete type.
     */
    private boolean hasOtherSizes(ParsedHeaders parsed) {
        Map<String, Long> sizes = new HashMap<>();
        withInnerTypes(inC)
                .forEach(
                        type -> sizes.put(type.kind() + type.name(), type.type().size()));
        return !hasPartForCpp(parsed)
                && parsed.bound().filter(DialectSearch::isNamedType).anyMatch(type -> {
                    long size = sizes.getOrDefault(type.kind() + type.name(), -1L);
                    return size >= 0 && size != type.type().size();
                });
    }

    private static List<Cursor> withInnerTypes(List<Cursor> cursors) {
        List<Cursor> types = new ArrayList<>();
        for (Cursor cursor : cursors) {
            if (isNamedType(cursor)) {
                types.add(cursor);
            }
            if (cursor.kind().isRecord()) {
                types.addAll(withInnerTypes(cursor.children()));
            }
        }
        return types;
    }

    private static boolean isNamedType(Cursor cursor) {
        return cursor.kind().isTag() || cursor.kind() == CursorKind.TYPEDEF;
    }
}

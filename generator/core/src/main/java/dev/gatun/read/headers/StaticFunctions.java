package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Handles C headers whose static functions are not valid C++, for example because they assign a {@code void*} without a
 * cast.
 *
 * <p>A file of C compiles the original bodies, and exports a pointer to each, its <em>twin</em>. C++ is given copies of
 * the headers in which each body only calls its twin.
 */
final class StaticFunctions {
    private final HeaderEdits edits;
    private final List<String> names = new ArrayList<>();

    private StaticFunctions(HeaderEdits edits) {
        this.edits = edits;
    }

    /**
     * Collects the static functions among the declarations of a C unit. It takes none if the headers define something
     * that must exist only once, such as a mutable static variable, since C and C++ would each have their own.
     */
    static StaticFunctions among(List<Cursor> declarations, HeaderEdits edits) throws IOException {
        StaticFunctions functions = new StaticFunctions(edits);
        if (declarations.stream().noneMatch(StaticFunctions::mustBeDefinedOnce)) {
            for (Cursor function : declarations) {
                if (function.kind() == CursorKind.FUNCTION
                        && function.hasInternalLinkage()
                        && function.is(Cursor.Is.DEFINITION)) {
                    functions.forward(function);
                }
            }
        }
        return functions;
    }

    private static boolean mustBeDefinedOnce(Cursor cursor) {
        return switch (cursor.kind()) {
            case VARIABLE ->
                cursor.hasInternalLinkage() ? !cursor.type().canonical().isConst() : cursor.is(Cursor.Is.DEFINITION);
            case FUNCTION ->
                cursor.is(Cursor.Is.DEFINITION) && !cursor.hasInternalLinkage() && !cursor.is(Cursor.Is.INLINE);
            default -> false;
        };
    }

    private void forward(Cursor function) throws IOException {
        for (Cursor body : function.children(CursorKind.BLOCK)) {
            // A body that comes from a macro has no text of its own.
            if (Files.readAllBytes(Path.of(body.start().file()))[body.start().offset()] == '{'
                    && (!function.type().isVariadic() || function.parameters().isEmpty())) {
                String arguments =
                        function.parameters().stream().map(Cursor::name).collect(Collectors.joining(", "));
                edits.replace(
                        body,
                        "{ extern void (*const gatun_c_%1$s)(void); return ((decltype(&::%1$s)) gatun_c_%1$s)(%2$s); }"
                                .formatted(function.name(), arguments));
                names.add(function.name());
            }
        }
    }

    String twins() {
        return names.stream()
                .map(name -> "void (*const gatun_c_%1$s)(void) = (void (*)(void)) %1$s;\n".formatted(name))
                .collect(Collectors.joining());
    }
}

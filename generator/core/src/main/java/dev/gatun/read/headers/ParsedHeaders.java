package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TranslationUnit;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.c.Translation;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The headers, parsed as C++.
 *
 * @param arguments what clang was given, less the language
 * @param declarations those of the bound headers' namespaces, and every global one
 */
public record ParsedHeaders(
        TranslationUnit unit,
        List<String> arguments,
        View view,
        BoundFiles boundFiles,
        List<Cursor> topLevel,
        List<Cursor> declarations)
        implements AutoCloseable {

    /**
     * How C++ gets to see the headers.
     *
     * @param includes the lines that bring them in
     * @param clashes see {@link PreludeClashes}
     * @param flags what clang needs besides
     * @param unbound what the headers have and this lacks
     */
    public record View(
            Dialect dialect,
            String includes,
            List<String> clashes,
            List<String> flags,
            List<Unbound> unbound,
            @Nullable Translation translation) {}

    public static ParsedHeaders of(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        return DialectSearch.find(new HeaderParser(request, toolchain, work));
    }

    /** Returns the declarations of every namespace that the bound headers open, and all global ones. */
    static List<Cursor> flatten(List<Cursor> cursors, BoundFiles boundFiles) {
        List<Cursor> declarations = new ArrayList<>();
        for (Cursor cursor : cursors) {
            CursorKind kind = cursor.kind();
            if (kind.isTransparent() || (kind == CursorKind.NAMESPACE && boundFiles.contains(cursor))) {
                declarations.add(cursor);
                declarations.addAll(flatten(cursor.children(), boundFiles));
            } else if (kind != CursorKind.MACRO && kind != CursorKind.INCLUSION && kind != CursorKind.OTHER) {
                declarations.add(cursor);
            }
        }
        return declarations;
    }

    public static List<String> with(List<String> arguments, String... more) {
        return Stream.concat(arguments.stream(), Stream.of(more)).toList();
    }

    public Stream<Cursor> bound() {
        return declarations.stream().filter(boundFiles::contains);
    }

    /** Returns the function of C to which a printed one only passes its arguments. */
    public Optional<Cursor> definitionInC(Cursor function) {
        return Optional.ofNullable(view.translation)
                .filter(_ -> function.kind() == CursorKind.FUNCTION)
                .flatMap(translation -> translation.definitionOf(function.name()));
    }

    boolean hasErrors() {
        return !unit.errors().isEmpty();
    }

    @Override
    public void close() {
        unit.close();
        if (view.translation != null) {
            view.translation.close();
        }
    }
}

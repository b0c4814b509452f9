package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Handles C headers whose static functions are not valid C++, for example because they assign a {@code void*} without a
 * cast.
 *
 * <p>A file of C compiles the original bodies, and exports a pointer to each, its <em>twin</em>. C++ is given copies of
 * the headers in which each body only calls its twin.
 */
public final class StaticFunctions {
    private final HeaderEdits edits = new HeaderEdits();
    private final List<String> names = new ArrayList<>();

    private StaticFunctions() {}

    /**
     * Collects the static functions among the declarations of a C unit. It takes none if the headers define something
     * that must exist only once, such as a mutable static variable, since C and C++ would each have their own.
     */
    static StaticFunctions among(List<Cursor> declarations) throws IOException {
        StaticFunctions functions = new StaticFunctions();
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

    /** Returns the arguments with which clang reads the copies under the names of the headers. */
    List<String> remapping(BoundFiles boundFiles, Path work) throws IOException {
        List<String> files = new ArrayList<>();
        for (String file : boundFiles.files()) {
            Path copy = edits.apply(Path.of(file), work.resolve("remapped" + files.size() + ".h"));
            files.add("{type: file, name: " + yaml(Path.of(file)) + ", external-contents: " + yaml(copy) + "}");
        }
        String overlay = "{version: 0, use-external-names: false, roots: [" + String.join(", ", files) + "]}";
        return List.of(
                "-ivfsoverlay",
                Files.writeString(work.resolve("overlay.yaml"), overlay).toString());
    }

    private static String yaml(Path file) {
        return "'" + file.toAbsolutePath().toString().replace("'", "''") + "'";
    }

    /** Returns the request that a shim is built from: with the copies as its headers, and the unit of C as a source. */
    public static BindRequest compiledApart(BindRequest request, Toolchain toolchain, Path work) throws IOException {
        try (ParsedHeaders headers = ParsedHeaders.asWritten(request, toolchain, Files.createDirectories(work))) {
            StaticFunctions functions = headers.staticFunctions(request, toolchain, work);
            Map<Path, Path> copies = new HashMap<>();
            for (String file : headers.boundFiles().files()) {
                copies.put(
                        Path.of(file).toRealPath(),
                        work.resolve(copies.size() + "-" + Path.of(file).getFileName()));
            }
            functions.redirectIncludes(headers, copies);
            for (Map.Entry<Path, Path> copy : copies.entrySet()) {
                functions.edits.apply(copy.getKey(), copy.getValue());
            }
            List<Path> sources = new ArrayList<>(request.sources());
            sources.add(Files.writeString(
                    work.resolve("static_functions.c"),
                    HeaderIncludes.includes(request, Dialect.CPP) + functions.twins()));
            List<String> named = headers.boundFiles().named().stream()
                    .map(copies::get)
                    .map(Path::toString)
                    .toList();
            return request.compiling(named, sources, request.includePath());
        }
    }

    /** A copy lies in another folder, so it must name in full what its header found beside itself. */
    private void redirectIncludes(ParsedHeaders headers, Map<Path, Path> copies) throws IOException {
        for (Cursor inclusion : headers.topLevel()) {
            if (inclusion.kind() != CursorKind.INCLUSION
                    || !headers.boundFiles().contains(inclusion)) {
                continue;
            }
            Path target = Path.of(inclusion.includedFile()).toRealPath();
            if (copies.containsKey(target)
                    || inclusion.tokens().getLast().text().startsWith("\"")) {
                edits.replace(
                        inclusion,
                        HeaderIncludes.include(copies.getOrDefault(target, target))
                                .strip());
            }
        }
    }

    private String twins() {
        return names.stream()
                .map(name -> "void (*const gatun_c_%1$s)(void) = (void (*)(void)) %1$s;\n".formatted(name))
                .collect(Collectors.joining());
    }
}

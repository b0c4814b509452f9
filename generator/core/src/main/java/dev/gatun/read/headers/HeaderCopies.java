package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.TranslationUnit;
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

/** Copies of C headers, with the changes that make them valid C++. */
public final class HeaderCopies {
    private final HeaderEdits edits = new HeaderEdits();
    private String twins = "";

    private HeaderCopies() {}

    static HeaderCopies of(BindRequest request, Toolchain toolchain, Path work, BoundFiles boundFiles, Dialect dialect)
            throws IOException {
        HeaderCopies copies = new HeaderCopies();
        try (TranslationUnit asC = ParsedHeaders.parseAsC(request, toolchain, work)) {
            new CRepairs(asC, boundFiles, copies.edits).make();
            if (dialect == Dialect.C_WITH_BODIES) {
                copies.twins = StaticFunctions.among(
                                asC.root().children().stream()
                                        .filter(boundFiles::contains)
                                        .toList(),
                                copies.edits)
                        .twins();
            }
        }
        return copies;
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
    public static BindRequest compiledApart(BindRequest request, Dialect dialect, Toolchain toolchain, Path work)
            throws IOException {
        try (ParsedHeaders headers = ParsedHeaders.asWritten(request, toolchain, Files.createDirectories(work))) {
            HeaderCopies edited = of(request, toolchain, work, headers.boundFiles(), dialect);
            Map<Path, Path> copies = new HashMap<>();
            for (String file : headers.boundFiles().files()) {
                copies.put(
                        Path.of(file).toRealPath(),
                        work.resolve(copies.size() + "-" + Path.of(file).getFileName()));
            }
            edited.redirectIncludes(headers, copies);
            for (Map.Entry<Path, Path> copy : copies.entrySet()) {
                edited.edits.apply(copy.getKey(), copy.getValue());
            }
            List<Path> sources = new ArrayList<>(request.sources());
            if (!edited.twins.isEmpty()) {
                sources.add(Files.writeString(
                        work.resolve("static_functions.c"),
                        HeaderIncludes.includes(request, Dialect.CPP) + edited.twins));
            }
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
}

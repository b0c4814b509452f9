package dev.gatun.read.headers;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Dialect;
import dev.gatun.request.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the {@code #include} lines for the requested headers. Reading and the shim share them, to see the same code.
 */
final class HeaderIncludes {
    private HeaderIncludes() {}

    /** Returns the lines that include the headers themselves in C++. */
    static String includes(BindRequest request, Dialect dialect) {
        String lines = lines(request);
        if (dialect == Dialect.C) {
            return "extern \"C\" {\n#define restrict __restrict\n#define _Bool bool\n" + lines + "}\n";
        }
        if (mayBeC(request)) {
            // A macro of C may name _Bool though the rest is valid C++.
            return lines + "#ifndef _Bool\n#define _Bool bool\n#endif\n";
        }
        return (request.options().forJavaCpp() ? "#include <gatun/javacpp.hpp>\n" : "") + lines;
    }

    /** Returns the lines that include them in C. Newer compilers have made errors of some habits of old C. */
    static String inC(BindRequest request) {
        return Stream.of("implicit-int", "int-conversion", "incompatible-pointer-types")
                        .map(warning -> "#pragma GCC diagnostic ignored \"-W" + warning + "\"\n")
                        .collect(Collectors.joining())
                + lines(request);
    }

    private static String lines(BindRequest request) {
        return request.headers().stream()
                .distinct()
                .map(header -> isDeclaredC(header, request) ? withCLinkage(include(header)) : include(header))
                .collect(Collectors.joining());
    }

    private static String withCLinkage(String line) {
        return "#ifdef __cplusplus\nextern \"C\" {\n#endif\n" + line + "#ifdef __cplusplus\n}\n#endif\n";
    }

    private static boolean isDeclaredC(String header, BindRequest request) {
        return request.options().cHeaders().contains(header);
    }

    private static String include(String header) {
        if (header.chars().anyMatch(c -> c == '"' || c == '>' || c == '\n' || c == '\r')) {
            throw new InputException(
                    "C++ cannot include a file with a quote, '>' or a line break in its name: " + header);
        }
        Path file = Path.of(header);
        if (Files.isDirectory(file)) {
            throw new InputException(header + " is a folder. Name the headers in it.");
        }
        if (Files.isRegularFile(file)) {
            requireText(file);
        }
        return Files.exists(file) ? include(file) : "#include <" + header + ">\n";
    }

    static String include(Path file) {
        return "#include \"" + spelling(file) + "\"\n";
    }

    /** Returns the name under which a file is included, and which clang then calls it by. */
    static String spelling(Path file) {
        return file.toAbsolutePath().toString().replace(File.separatorChar, '/');
    }

    /** Clang would answer with a page of errors about stray bytes. */
    private static void requireText(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (new String(in.readNBytes(1024), StandardCharsets.ISO_8859_1).indexOf(0) >= 0) {
                throw new InputException(
                        file
                                + " is a binary file, or UTF-16, which compilers do not read. Name a header that is saved as UTF-8, and link a library with -l.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether the headers could be C: by their names, and because no C++ source defines what they declare. */
    static boolean mayBeC(BindRequest request) {
        return request.headers().stream().allMatch(header -> header.endsWith(".h"))
                && request.sources().stream()
                        .allMatch(source -> source.toString().endsWith(".c"));
    }

    static List<String> flags(BindRequest request) {
        List<String> flags = new ArrayList<>();
        request.includePath().forEach(folder -> flags.add("-I" + folder.toAbsolutePath()));
        request.defines().forEach(define -> flags.add("-D" + define));
        return flags;
    }
}

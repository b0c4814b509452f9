package dev.gatun.thunk;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The headers that thunks and probes are written with. */
public final class SupportHeaders {
    /** The line that comes between a library's headers and the thunks. */
    public static final String AFTER_HEADERS = "#include <gatun/names.hpp>";

    /** The line that a thunk needs in order to print an object. */
    static final String PRINTING = "#include <gatun/print.hpp>";

    private static final List<String> NAMES = List.of(
            "gatun",
            "words",
            "text",
            "print",
            "objects",
            "containers",
            "callbacks",
            "threads",
            "door",
            "support",
            "probes",
            "names",
            "keywords",
            "keywords_end");

    private SupportHeaders() {}

    /** Writes them under a work folder, and returns the folder to put on the include path. */
    public static Path writeTo(Path work) throws IOException {
        Path include = work.resolve("include");
        Path folder = Files.createDirectories(include.resolve("gatun"));
        for (String name : NAMES) {
            try (InputStream text =
                    Objects.requireNonNull(SupportHeaders.class.getResourceAsStream("gatun/" + name + ".hpp"))) {
                Files.write(folder.resolve(name + ".hpp"), text.readAllBytes());
            }
        }
        return include;
    }
}

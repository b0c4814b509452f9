package dev.gatun.thunk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The headers that thunks and probes are written with. */
public final class SupportHeaders {
    /** The line that comes between a library's headers and the thunks. */
    public static final String AFTER_HEADERS = "#include <gatun/names.hpp>";

    private static final String RESOURCES = "dev/gatun/thunk/gatun";

    private SupportHeaders() {}

    /** Returns the line that includes a header which only some thunks need. */
    static String include(String name) {
        return "#include <gatun/" + name + ".hpp>";
    }

    /** Returns the lines that include one, and leave these names free afterwards. A macro's name starts with #. */
    public static List<String> includeWithout(String name, List<String> clashes) {
        return Stream.of(
                        clashes.stream()
                                .filter(each -> !each.startsWith("#"))
                                .map(each -> "#define " + each + " gatun_hidden_" + each),
                        Stream.of(include(name)),
                        clashes.stream().map(each -> "#undef " + each.replace("#", "")))
                .flatMap(lines -> lines)
                .toList();
    }

    /** Writes them under a work folder, and returns the folder to put on the include path. */
    public static Path writeTo(Path work) throws IOException {
        Path include = work.resolve("include");
        Path folder = Files.createDirectories(include.resolve("gatun"));
        for (Map.Entry<String, byte[]> header : contents().entrySet()) {
            Files.write(folder.resolve(header.getKey()), header.getValue());
        }
        return include;
    }

    /** Returns all of them, one after another. */
    public static String text() {
        try {
            return contents().values().stream()
                    .map(bytes -> new String(bytes, UTF_8))
                    .collect(Collectors.joining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, byte[]> contents() throws IOException {
        Map<String, byte[]> contents = new TreeMap<>();
        Path classes = Path.of(URI.create(SupportHeaders.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        try (FileSystem jar = Files.isDirectory(classes) ? null : FileSystems.newFileSystem(classes);
                DirectoryStream<Path> headers =
                        Files.newDirectoryStream(jar == null ? classes.resolve(RESOURCES) : jar.getPath(RESOURCES))) {
            for (Path header : headers) {
                contents.put(header.getFileName().toString(), Files.readAllBytes(header));
            }
        }
        return contents;
    }
}

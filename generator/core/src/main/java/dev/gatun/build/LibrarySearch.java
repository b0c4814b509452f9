package dev.gatun.build;

import dev.gatun.toolchain.Binaries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the library that a user forgot to link. It reads many files, which takes seconds. */
final class LibrarySearch {
    private static final Pattern LINKABLE = Pattern.compile("lib(.+?)\\.(?:so|dylib|dll\\.a|a)|(.+)\\.(?:lib|dll)");

    private LibrarySearch() {}

    /**
     * Maps each symbol that is found to the {@code -l} name of a library in the first folder that has it. Only the file
     * that the linker would take for a name counts, and none whose name is {@code linked} already.
     */
    static Map<String, String> exporters(Set<String> symbols, List<Path> folders, List<String> linked) {
        Map<String, String> exporters = new TreeMap<>();
        Set<String> searched = new HashSet<>(linked);
        for (Path folder : folders) {
            for (Path library : librariesIn(folder)) {
                if (exporters.size() == symbols.size()) {
                    return exporters;
                }
                String name = LINKABLE.matcher(library.getFileName().toString()).replaceFirst("$1$2");
                Set<String> exports = searched.contains(name) ? Set.of() : Binaries.exports(library);
                // A linker script exports nothing, and then the archive of that name tells what it offers.
                if (!exports.isEmpty()) {
                    searched.add(name);
                }
                symbols.stream().filter(exports::contains).forEach(symbol -> exporters.putIfAbsent(symbol, name));
            }
        }
        return exporters;
    }

    /** Archives come last. Otherwise the smallest is first: a large library that has the symbol has probably swallowed the one that is meant. */
    private static List<Path> librariesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            LINKABLE.matcher(file.getFileName().toString()).matches())
                    .sorted(Comparator.comparing((Path file) -> file.toString().matches(".*(?<!\\.dll)\\.a"))
                            .thenComparingLong(file -> file.toFile().length())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

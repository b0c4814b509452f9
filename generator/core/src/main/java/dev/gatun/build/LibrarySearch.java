package dev.gatun.build;

import dev.gatun.toolchain.Binaries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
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

    /** How many libraries one process reads. Most groups have none of the symbols. */
    private static final int GROUP = 32;

    private LibrarySearch() {}

    /**
     * Maps each symbol that is found to the {@code -l} name of a library in the first folder that has it. Only the file
     * that the linker would take for a name counts, and none whose name is {@code linked} already.
     */
    static Map<String, String> exporters(Set<String> symbols, List<Path> folders, List<String> linked) {
        Map<String, String> exporters = new TreeMap<>();
        if (symbols.isEmpty()) {
            return exporters;
        }
        Set<String> names = new HashSet<>(linked);
        List<Path> libraries = folders.stream()
                .flatMap(folder -> librariesIn(folder).stream())
                .filter(file -> !isLinkerScript(file) && names.add(nameOf(file)))
                .toList();
        Set<String> wanted = new HashSet<>(symbols);
        for (int start = 0; start < libraries.size() && !wanted.isEmpty(); start += GROUP) {
            List<Path> group = libraries.subList(start, Math.min(start + GROUP, libraries.size()));
            if (!Collections.disjoint(Binaries.exports(group), wanted)) {
                for (Path library : group) {
                    Binaries.exports(library).stream()
                            .filter(wanted::remove)
                            .forEach(symbol -> exporters.put(symbol, nameOf(library)));
                }
            }
        }
        return exporters;
    }

    private static String nameOf(Path library) {
        return LINKABLE.matcher(library.getFileName().toString()).replaceFirst("$1$2");
    }

    /** It lists no symbols, so the archive of that name must tell what the library offers. No real one is so small. */
    private static boolean isLinkerScript(Path file) {
        return file.toString().endsWith(".so") && file.toFile().length() < 1024;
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

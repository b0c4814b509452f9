package dev.gatun.toolchain;

import dev.gatun.clang.UserCache;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The environment variables that choose and tune a compiler. */
public record Environment(Map<String, String> variables) {
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");

    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
    }

    /** Splits a value such as {@code CXXFLAGS} at spaces that are not in quotes. Nothing is expanded. */
    public List<String> words(String name) {
        return WORD.matcher(get(name).orElse(""))
                .results()
                .map(MatchResult::group)
                .map(word -> word.replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
                .toList();
    }

    List<Path> folders(String name, String separator) {
        return get(name).stream()
                .flatMap(value -> Stream.of(value.split(separator)))
                .filter(folder -> !folder.isBlank())
                .map(folder -> Path.of(folder.replace("\"", "")))
                .toList();
    }

    public Optional<Path> findOnPath(String program) {
        // Windows spells it either way, and a copied map no longer ignores case.
        return findIn(folders(variables.containsKey("PATH") ? "PATH" : "Path", File.pathSeparator), program);
    }

    /** Returns the folder of a program that is named by its file, or is on {@code PATH}. */
    Optional<Path> folderOf(String program) {
        return (new File(program).isFile() ? Optional.of(Path.of(program)) : findOnPath(program))
                .map(file -> file.toAbsolutePath().resolveSibling(""));
    }

    public static Optional<Path> findIn(List<Path> folders, String program) {
        return folders.stream()
                .flatMap(folder -> Stream.of(folder.resolve(program), folder.resolve(program + ".exe")))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    Path cache() {
        return UserCache.folder(variables);
    }

    /** Returns the conda prefix where {@code cppbuild.sh} installs a pinned package. */
    Path packagePrefix(String name) {
        return cache().resolve("packages").resolve(name);
    }
}

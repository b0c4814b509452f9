package dev.gatun.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A folder of {@code cases}. Adding a test is adding a folder with {@code demo.hpp} or {@code demo.h},
 * {@code Check.java} and {@code expected.txt}. It may also hold {@code demo.cpp} or {@code demo.c} to compile,
 * {@code args} with more flags, and {@code oracle.cpp}, the C++ program that printed the expected text.
 */
public record Case(String name) {
    private static final Path CASES = Path.of("cases").toAbsolutePath();

    /** Returns all names, or those that match such as {@code -Dcases='core-*,objects-callbacks'}. */
    public static List<String> names() throws IOException {
        PathMatcher selected = CASES.getFileSystem().getPathMatcher("glob:{" + System.getProperty("cases", "*") + "}");
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .map(Path::getFileName)
                    .filter(selected::matches)
                    .map(Path::toString)
                    .sorted()
                    .toList();
        }
    }

    /** Returns the tool's arguments that bind this case, followed by these. */
    public List<Object> bindArguments(Object... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("bind", "--package", "demo", "--name", "demo"));
        arguments.addAll(existing("demo.hpp", "demo.h"));
        existing("demo.cpp", "demo.c").forEach(source -> arguments.addAll(List.of("--source", source)));
        for (Path flags : existing("args")) {
            Stream.of(Files.readString(flags).split("\\s+", -1))
                    .filter(word -> !word.isEmpty())
                    .forEach(arguments::add);
        }
        arguments.addAll(List.of(more));
        return arguments;
    }

    public Path header() {
        return existing("demo.hpp", "demo.h").getFirst();
    }

    public Path program() {
        return file("Check.java");
    }

    public String expected() throws IOException {
        return Files.readString(file("expected.txt"));
    }

    private Path file(String fileName) {
        return CASES.resolve(name).resolve(fileName);
    }

    private List<Path> existing(String... fileNames) {
        return Stream.of(fileNames).map(this::file).filter(Files::exists).toList();
    }
}

package dev.gatun.tests;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A folder of {@code cases}. Adding a test is adding a folder with {@code demo.hpp} or {@code demo.h},
 * {@code Check.java} and {@code expected.txt}. It may also hold {@code demo.cpp} or {@code demo.c} to compile,
 * {@code args} with more flags, and {@code oracle.cpp} or {@code oracle.c}, which prints the expected text too.
 * With a file {@code jvm}, which holds options or nothing, the program gets a JVM of its own. With a file {@code
 * package}, which names a Debian package, the case needs that package's include folder. A file {@code not-on-windows} or
 * {@code not-with-msvc} says why it cannot pass there.
 */
public record Case(String name) {
    private static final Path CASES = Path.of("cases").toAbsolutePath();

    /** Returns all names, or those that match such as {@code -Dcases='core-*,objects-callbacks'}. */
    public static List<String> names() throws IOException {
        return names(CASES);
    }

    /** Returns the same for another folder of cases. */
    public static List<String> names(Path cases) throws IOException {
        try (Stream<Path> folders = Files.list(cases)) {
            return folders.filter(Files::isDirectory)
                    .filter(Case::isSelected)
                    .map(Path::getFileName)
                    .map(Path::toString)
                    .sorted()
                    .toList();
        }
    }

    /** Tells whether {@code -Dcases} takes in a folder. */
    public static boolean isSelected(Path folder) {
        return folder.getFileSystem()
                .getPathMatcher("glob:{" + System.getProperty("cases", "*") + "}")
                .matches(folder.getFileName());
    }

    /** Returns the tool's arguments that bind this case, followed by these. */
    public List<Object> bindArguments(Object... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("bind"));
        if (existing("demo.java").isEmpty()) {
            arguments.addAll(List.of("--package", "demo", "--name", "demo"));
            arguments.addAll(existing("demo.hpp", "demo.h"));
            existing("demo.cpp", "demo.c").forEach(source -> arguments.addAll(List.of("--source", source)));
        } else {
            arguments.addAll(List.of("--preset", file("demo.java")));
        }
        words("args").ifPresent(arguments::addAll);
        words("package").ifPresent(_ -> includeFolders(arguments).forEach(Require::folder));
        arguments.addAll(List.of(more));
        return arguments;
    }

    /** Returns the folders that the case's flags add to the include path. */
    List<Path> includeFolders() throws IOException {
        return includeFolders(bindArguments());
    }

    private static List<Path> includeFolders(List<Object> arguments) {
        return IntStream.range(1, arguments.size())
                .filter(i -> arguments.get(i - 1).equals("-I"))
                .mapToObj(i -> Path.of(arguments.get(i).toString()))
                .toList();
    }

    /** Returns the oracle and the case's own source, which link into one program, or nothing if there is no oracle. */
    List<Path> oracle() {
        return existing("oracle.cpp", "oracle.c").isEmpty()
                ? List.of()
                : existing("oracle.cpp", "oracle.c", "demo.cpp", "demo.c");
    }

    /** Returns the C++ standard that the case is bound with. */
    String standard() throws IOException {
        List<Object> arguments = bindArguments();
        int flag = arguments.indexOf("--std");
        return flag < 0 ? "c++17" : arguments.get(flag + 1).toString();
    }

    /** Skips the test if the case has this mark, such as {@code not-on-windows}. */
    public void skipIfMarked(String mark) throws IOException {
        if (Files.exists(file(mark))) {
            abort(Files.readString(file(mark)).strip());
        }
    }

    public Path header() {
        return existing("demo.hpp", "demo.h").getFirst();
    }

    public Path program() {
        return file("Check.java");
    }

    /** Returns the source path of {@link #program}, which holds the helpers that cases share. */
    public static List<Path> sourcePath() {
        return List.of(CASES.resolveSibling("common"));
    }

    public String expected() throws IOException {
        return Files.readString(file("expected.txt"));
    }

    /** Returns the options of the case's own JVM, or nothing if it can share one. */
    public Optional<List<String>> jvmOptions() throws IOException {
        return words("jvm");
    }

    private Optional<List<String>> words(String fileName) throws IOException {
        if (Files.notExists(file(fileName))) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(Files.readString(file(fileName)).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    private Path file(String fileName) {
        return CASES.resolve(name).resolve(fileName);
    }

    private List<Path> existing(String... fileNames) {
        return Stream.of(fileNames).map(this::file).filter(Files::exists).toList();
    }
}

package dev.gatun.build;

import dev.gatun.request.InputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a Java source file against an output folder. It is compiled here and not by {@code java Main.java}, which
 * would load and warm up a second javac; it runs in a JVM of its own, with the class path that a user's would have.
 */
public final class Runner {
    /** From SIGILL to SIGSEGV. The launcher would take these statuses for a crash of the tool. */
    private static final int FIRST_CRASH = 132;

    private static final int LAST_CRASH = 139;

    private Runner() {}

    /** Lets a mistyped name fail before the binding is built, and not after. */
    public static void requireSourceFile(Path program) {
        if (!Files.isRegularFile(program) || !program.toString().endsWith(".java")) {
            throw new InputException(program + " is not a Java source file: check --run");
        }
    }

    /** Returns the program's exit status. It shares this process's standard streams. */
    public static int run(Path program, Path outputFolder) {
        requireSourceFile(program);
        try {
            Path classes = Files.createTempDirectory("gatun-run");
            try {
                List<Path> jars = jarsIn(outputFolder);
                return launch(compile(program.toAbsolutePath(), jars, classes), classes, jars);
            } finally {
                Folders.delete(classes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while running " + program, e);
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the class to run: the one named like the file, or else its first. */
    private static String compile(Path program, List<Path> jars, Path classes) throws IOException {
        List<Path> neighbours = List.of(program.resolveSibling(""));
        List<String> names = Javac.compile(List.of(program), neighbours, jars, classes, List.of());
        String fileName = program.getFileName().toString();
        return names.stream()
                .filter(name -> ("." + name + ".java").endsWith("." + fileName))
                .findFirst()
                .or(() -> names.stream().findFirst())
                .orElseThrow(() -> new InputException(program + " declares no class: add one with a main method"));
    }

    private static int launch(String mainClass, Path classes, List<Path> jars)
            throws IOException, InterruptedException {
        String classPath = Stream.concat(Stream.of(classes), jars.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dstdout.encoding=UTF-8",
                        "-Dstderr.encoding=UTF-8",
                        "--class-path",
                        classPath,
                        mainClass)
                .inheritIO()
                .start();
        // A timeout that ends the tool must not leave the program running.
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        int status = process.waitFor();
        if (status >= FIRST_CRASH && status <= LAST_CRASH) {
            throw new InputException(
                    mainClass + " crashed or was killed, with status " + status
                            + ". Look for a C++ object that was used after its end, or an argument that the library does not accept.");
        }
        return status;
    }
}

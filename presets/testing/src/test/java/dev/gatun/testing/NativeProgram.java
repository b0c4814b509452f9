package dev.gatun.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A program in C or C++ that does what a test does, with the same libraries. Each line that it prints is a name and a result. */
public record NativeProgram(Path file, String libraries) {
    private static final Path PROJECT =
            Path.of(System.getProperty("basedir", "")).toAbsolutePath();

    /** Marks tests that compare with one. */
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfSystemProperty(
            named = "preset.classifier",
            matches = "linux-x86_64",
            disabledReason = "the native program is built for linux-x86_64 only")
    public @interface Needed {}

    /** Builds a file of {@code src/test/cpp}. */
    public static NativeProgram build(String source, String libraries, String... flags) {
        NativeProgram program = new NativeProgram(PROJECT.resolve("target/" + source + ".out"), libraries);
        Stream<String> start = Stream.of(
                source.endsWith(".c") ? "gcc" : "g++",
                PROJECT + "/src/test/cpp/" + source,
                "-o",
                program.file.toString());
        Stream<String> folders = foldersIn(libraries).map(folder -> "-L" + folder);
        program.output(Stream.of(start, folders, Stream.of(flags))
                .flatMap(part -> part)
                .toList());
        return program;
    }

    /** Builds one against the headers of the preset and of its base, and the libraries that their jars hold. */
    public static NativeProgram ofPreset(String source, String... flags) {
        String libraries = foldersIn(System.getProperty("preset.nativeFolders"))
                .map(NativeProgram::folderOfLibraries)
                .collect(Collectors.joining(File.pathSeparator));
        Stream<String> headers =
                foldersIn(System.getProperty("preset.prefixes")).map(prefix -> "-I" + prefix + "/include");
        return build(source, libraries, Stream.concat(headers, Stream.of(flags)).toArray(String[]::new));
    }

    private static Stream<String> foldersIn(String path) {
        return Pattern.compile(File.pathSeparator).splitAsStream(path);
    }

    private static String folderOfLibraries(String root) {
        try (Stream<Path> files = Files.walk(Path.of(root))) {
            return files.filter(file -> file.toString().endsWith(".libraries"))
                    .findFirst()
                    .orElseThrow()
                    .getParent()
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Map<String, String> run(String... arguments) {
        return output(Stream.concat(Stream.of(file.toString()), Stream.of(arguments))
                        .toList())
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(words -> words[0], words -> words.length > 1 ? words[1] : ""));
    }

    private String output(List<String> command) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment()
                    .merge("LD_LIBRARY_PATH", libraries, (others, own) -> own + File.pathSeparator + others);
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

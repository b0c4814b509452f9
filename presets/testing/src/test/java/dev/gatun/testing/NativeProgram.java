package dev.gatun.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A program in C or C++ that does what a test does, with the same libraries. Each line that it prints is a name and a result. */
public record NativeProgram(Path file, String libraries) {
    /** Marks tests that compare with one. */
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfSystemProperty(
            named = "preset.classifier",
            matches = "linux-x86_64",
            disabledReason = "the native program is built for linux-x86_64 only")
    public @interface Needed {}

    /** Builds a file of {@code src/test/cpp}. */
    public static NativeProgram build(String source, String libraries, String... flags) {
        NativeProgram program =
                new NativeProgram(Path.of("target", source + ".out").toAbsolutePath(), libraries);
        Stream<String> start = Stream.of(
                source.endsWith(".c") ? "gcc" : "g++",
                "src/test/cpp/" + source,
                "-o",
                program.file.toString(),
                "-L" + libraries);
        program.output(Stream.concat(start, Stream.of(flags)).toList());
        return program;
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
            builder.environment().put("LD_LIBRARY_PATH", libraries);
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

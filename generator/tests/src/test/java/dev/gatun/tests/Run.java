package dev.gatun.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A finished process. Its output has {@code \n} for each line end, on every host. */
public record Run(int exitCode, String stdout, String stderr) {
    static final int TIMEOUT_MINUTES = 10;

    /** Runs a command, each word by its {@code toString}, with these variables added to the environment. */
    public static Run of(List<?> command, Map<String, String> environment) {
        try {
            Path stdout = Files.createTempFile("gatun", ".out");
            Path stderr = Files.createTempFile("gatun", ".err");
            ProcessBuilder builder = new ProcessBuilder(
                            command.stream().map(Object::toString).toList())
                    .redirectOutput(stdout.toFile())
                    .redirectError(stderr.toFile());
            builder.environment().putAll(environment);
            Process process = builder.start();
            process.getOutputStream().close();
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                throw new AssertionError(command + " did not end:\n" + take(stdout) + take(stderr));
            }
            return new Run(process.exitValue(), take(stdout), take(stderr));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }

    /** Asserts that the process succeeded, and returns its standard output. */
    public String output() {
        assertThat(exitCode).as("the exit status, after:%n%s%s", stdout, stderr).isZero();
        return stdout;
    }

    private static String take(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        Files.delete(file);
        return text.replace("\r\n", "\n");
    }
}

package dev.gatun.maven;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.toolchain.Toolchain;
import org.jspecify.annotations.Nullable;

/** The {@code gatun} command in a JVM of its own: it needs a newer Java than Maven, and a crash in clang ends it. */
record Generator(String java, List<Artifact> classPath, Log log) {
    static final int OLDEST_JAVA = 22;

    static Generator on(@Nullable Toolchain jdk, List<Artifact> classPath, Log log) throws MojoFailureException {
        if (jdk != null) {
            return new Generator(jdk.findTool("java"), classPath, log);
        }
        if (Runtime.version().feature() < OLDEST_JAVA) {
            throw new MojoFailureException("Gatun needs JDK " + OLDEST_JAVA + " or later, and Maven runs on "
                    + Runtime.version().feature() + ". Set JAVA_HOME to a newer JDK, or add the goal"
                    + " select-jdk-toolchain of maven-toolchains-plugin with the version [22,).");
        }
        return new Generator(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), classPath, log);
    }

    void run(File directory, Path request) throws MojoExecutionException, MojoFailureException {
        List<String> command = List.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-Xss16m",
                "-Dgatun.endsWithParent=true",
                "-XX:+SuppressFatalErrorMessage",
                // With these two, reading a large library takes a third of the memory.
                "-XX:+UseSerialGC",
                "-XX:TrimNativeHeapInterval=5000",
                "-Xlog:disable",
                "--class-path",
                classPath.stream()
                        .map(artifact -> artifact.getFile().getPath())
                        .collect(Collectors.joining(File.pathSeparator)),
                "dev.gatun.cli.Main",
                "build-project",
                request.toString());
        log.debug("Running " + command);
        try {
            Process process = new ProcessBuilder(command).directory(directory).start();
            Thread ending = new Thread(process::destroy);
            Runtime.getRuntime().addShutdownHook(ending);
            // Only what the generator does not word itself comes here: a stack trace, or what a preset prints.
            Thread other = new Thread(
                    () -> process.errorReader(StandardCharsets.UTF_8).lines().forEach(log::info));
            other.start();
            Events events = new Events(log);
            try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
                lines.lines().forEach(events::accept);
            }
            int status = process.waitFor();
            Runtime.getRuntime().removeShutdownHook(ending);
            other.join();
            events.requireSuccess(status, java);
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot run " + java, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted while the generator ran", e);
        }
    }
}

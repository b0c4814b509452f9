package dev.gatun.maven;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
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
    private static final int OLDEST_JAVA = 22;
    private static final String WARNING = "warning: ";
    private static final String ERROR = "gatun: error: ";
    private static final String TOO_OLD = "java.lang.UnsupportedClassVersionError";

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

    void run(File directory, List<String> arguments) throws MojoExecutionException, MojoFailureException {
        List<String> command = new ArrayList<>(List.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-Xss16m",
                "-XX:+SuppressFatalErrorMessage",
                // With these two, reading a large library takes a third of the memory.
                "-XX:+UseSerialGC",
                "-XX:TrimNativeHeapInterval=5000",
                "-Xlog:disable",
                "--class-path",
                classPath.stream()
                        .map(artifact -> artifact.getFile().getPath())
                        .collect(Collectors.joining(File.pathSeparator)),
                "dev.gatun.cli.Main"));
        command.addAll(arguments);
        log.debug("Running " + command);
        try {
            Process process = new ProcessBuilder(command)
                    .directory(directory)
                    .redirectErrorStream(true)
                    .start();
            List<String> error = relay(process);
            int status = process.waitFor();
            if (status != 0) {
                throw new MojoFailureException(explain(status, error));
            }
            error.forEach(log::warn);
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot run " + java, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted while the generator ran", e);
        }
    }

    private String explain(int status, List<String> error) {
        if (error.isEmpty()) {
            // A signal gives 128 and more, and on Windows a fault gives a negative status.
            return status > 128 || status < 0
                    ? "The generator crashed or was killed, with status " + status
                            + ": most likely inside clang, or for want of memory. Earlier output is unchanged. Bind fewer headers to find the one at fault."
                    : "The generator ended with status " + status + ". Its output is above.";
        }
        if (error.get(0).contains(TOO_OLD)) {
            return "Gatun needs JDK " + OLDEST_JAVA + " or later, and the toolchain's " + java
                    + " is older. Ask maven-toolchains-plugin for the version [22,).";
        }
        return String.join("\n", error).substring(ERROR.length());
    }

    /** Logs progress as it comes, and returns the lines from the error on, which Maven shows at the end of the build. */
    private List<String> relay(Process process) throws IOException {
        List<String> error = new ArrayList<>();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (!error.isEmpty() || line.startsWith(ERROR) || line.contains(TOO_OLD)) {
                    error.add(line);
                } else if (line.startsWith(WARNING)) {
                    log.warn(line.substring(WARNING.length()));
                } else {
                    log.info(line);
                }
            }
        }
        return error;
    }
}

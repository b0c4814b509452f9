package dev.gatun.client;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The {@code gatun} command in a JVM of its own: it needs a newer Java than the build tool, and a crash in clang ends it. */
public record Generator(String java, List<File> classPath, BuildTool tool) {
    public static final int OLDEST_JAVA = 22;

    /** Runs in the project's folder, against which the paths in presets are resolved. */
    public void run(File directory, Request request) throws BuildFailure {
        Path file;
        try {
            file = request.write();
        } catch (IOException e) {
            throw new BuildFailure("Cannot write to " + request.buildDirectory() + ": " + e, e);
        }
        try {
            follow(new ProcessBuilder(command(file)).directory(directory).start());
        } catch (IOException e) {
            throw new BuildFailure("Cannot run " + java + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BuildFailure("Interrupted while the generator ran", e);
        }
    }

    private List<String> command(Path request) {
        return List.of(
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
                classPath.stream().map(File::getPath).collect(Collectors.joining(File.pathSeparator)),
                "dev.gatun.cli.Main",
                "build-project",
                request.toString());
    }

    /** Other threads read, so that this one can be interrupted: that is how a daemon cancels a build. */
    private void follow(Process process) throws BuildFailure, InterruptedException {
        Events events = new Events(tool);
        Thread ending = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(ending);
        try {
            Thread output = read(process.inputReader(StandardCharsets.UTF_8), events::accept);
            // Only what the generator does not word itself comes here: a stack trace, or what a preset prints.
            Thread other = read(process.errorReader(StandardCharsets.UTF_8), tool.info());
            int status = process.waitFor();
            output.join();
            other.join();
            events.requireSuccess(status, java);
        } finally {
            process.toHandle().destroy();
            Runtime.getRuntime().removeShutdownHook(ending);
        }
    }

    private static Thread read(BufferedReader lines, Consumer<String> each) {
        Thread reader = new Thread(() -> lines.lines().forEach(each));
        reader.start();
        return reader;
    }
}

package dev.gatun.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A JVM that runs one program after another, each in a class loader of its own, so that the runtime starts only once. It
 * is not the tests' JVM, so a crash in native code fails one program. A program that fails is the JVM's last.
 */
final class SharedJvm implements AutoCloseable {
    private static final char END_OF_OUTPUT = '\uFFFF';

    private final Process process;
    private final Path errors;

    SharedJvm(Path folder) throws IOException {
        errors = Files.createTempFile(folder, "jvm", ".err");
        process = new ProcessBuilder(
                        Gatun.JAVA.toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dstdout.encoding=UTF-8",
                        "-Dstderr.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectError(ProcessBuilder.Redirect.appendTo(errors.toFile()))
                .start();
    }

    /** Runs the class {@code Check} of this class path, whose files must stay until this JVM is closed. */
    Run run(String classPath) throws IOException, InterruptedException {
        Files.write(errors, new byte[0]);
        Writer requests = process.outputWriter(UTF_8);
        requests.write(classPath + "\n");
        requests.flush();

        CompletableFuture<Void> deadline = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(Run.TIMEOUT_MINUTES, TimeUnit.MINUTES));
        StringBuilder output = new StringBuilder();
        int next;
        while ((next = process.inputReader(UTF_8).read()) != END_OF_OUTPUT && next != -1) {
            output.append((char) next);
        }
        int status = next == -1 ? process.waitFor() : 0;
        deadline.cancel(false);
        return new Run(status, output.toString().replace("\r\n", "\n"), new String(Files.readAllBytes(errors), UTF_8));
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** Reads a class path from each line of its input. */
    static final class Child {
        private Child() {}

        public static void main(String[] arguments) throws IOException {
            BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                List<URL> urls = new ArrayList<>();
                for (String entry : line.split(File.pathSeparator, -1)) {
                    urls.add(Path.of(entry).toUri().toURL());
                }
                try {
                    // The loader stays open: the collector may destroy the program's objects much later.
                    new URLClassLoader(urls.toArray(URL[]::new))
                            .loadClass("Check")
                            .getMethod("main", String[].class)
                            .invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException | LinkageError e) {
                    e.printStackTrace();
                    System.exit(1);
                }
                System.out.print(END_OF_OUTPUT);
                System.out.flush();
            }
        }
    }
}

package dev.gatun.cli;

import dev.gatun.Binder;
import dev.gatun.build.Folders;
import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.map.Binding;
import dev.gatun.model.ApiFile;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * This release's {@code gatun bind} without the native build, written against the release's own classes. Each argument
 * is a file with one command, a word to a line. A command leaves {@code NAME.api} and {@code classes} in its output.
 */
final class JavaOnly {
    public static void main(String[] files) throws IOException {
        PrintWriter log = new PrintWriter(System.err, true);
        for (String file : files) {
            String[] command = Files.readAllLines(Path.of(file)).toArray(String[]::new);
            if (Main.commandLine(log, log, new BindCommand(JavaOnly::bind)).execute(command) != 0) {
                System.exit(1);
            }
        }
    }

    private static void bind(BindRequest request, Binder.Extras extras, Path out, Reporter reporter) {
        Binding binding = Binder.read(request, extras.inherited(), null, out.resolve("work"), reporter);
        Binder.writeJava(binding.api(), binding.comments(), out.resolve("src"));
        JavaBuild.compile(out.resolve("src"), out.resolve("classes"), RuntimeJars.locate(Platform.host()));
        try {
            Files.writeString(out.resolve(request.name() + ".api"), ApiFile.write(binding.api()));
            Folders.delete(out.resolve("work"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.shim;

import dev.gatun.build.Folders;
import dev.gatun.cache.CachedObject;
import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Inputs;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.NativeCompiler;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/**
 * The library through which Java 17 to 21 call a shim. It is the same for every binding, so the user's cache keeps it.
 * Every classifier gets it, which lets one native jar serve classes that were compiled for any version.
 */
final class JniLibrary {
    private static final String SOURCE = "gatun_jni.c";

    private JniLibrary() {}

    /** Puts the library in a folder of its own, and returns it. */
    static Path build(Toolchain toolchain, Path folder) throws IOException {
        Path source = Folders.withParent(folder.resolve(SOURCE));
        try (InputStream text = Objects.requireNonNull(JniLibrary.class.getResourceAsStream(SOURCE))) {
            Files.copy(text, source, StandardCopyOption.REPLACE_EXISTING);
        }
        Platform platform = toolchain.platform();
        NativeCompiler compiler = toolchain.compiler();
        Path library = folder.resolve(platform.libraryFileName("gatun-jni"));
        CompileJob compile =
                new CompileJob(source, folder.resolve("jni.obj"), "gnu17", List.of(), List.of(), true, folder, null);
        // Before glibc 2.34, dlopen is in a library of its own.
        List<String> system = platform.os() == Platform.Os.LINUX ? List.of("dl") : List.of();
        List<Command> commands = List.of(
                compiler.compileCommand(compile),
                compiler.linkCommand(new LinkJob(List.of(compile.object()), library, List.of(), system)));

        Fingerprint fingerprint = new Fingerprint()
                .add(compiler.facts().toString())
                .add(commands.toString().replace(folder.toString(), ""))
                .addContents(List.of(source));
        CachedObject cached = new CachedObject(toolchain.cache(), fingerprint.finish());
        if (cached.copyTo(library).isPresent()) {
            return library;
        }
        Instant start = Inputs.start();
        for (Command command : commands) {
            Command.Result result = command.run();
            if (!result.succeeded()) {
                throw new InputException(
                        "cannot build " + library.getFileName() + ", which is plain C. Check CFLAGS and" + " LDFLAGS:\n"
                                + result.output().stripTrailing());
            }
        }
        Inputs inputs = compiler.inputsOf(compile, commands.getFirst()).without(path -> path.startsWith(folder));
        cached.offer(library, inputs, start, folder);
        return library;
    }
}

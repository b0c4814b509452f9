package dev.gatun.tests;

import dev.gatun.build.NativeBuild;
import dev.gatun.build.Outcome;
import dev.gatun.build.Sdk;
import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hand-written C++ in place of a generated shim, for testing the native build by itself. */
final class NativeProject {
    static final String EXPORT = """
            #ifdef _WIN32
            #define EXPORT extern "C" __declspec(dllexport)
            #else
            #define EXPORT extern "C" __attribute__((visibility("default")))
            #endif
            """;

    final Path folder;
    final List<Path> shim = new ArrayList<>();
    final List<Path> sources = new ArrayList<>();
    final List<Path> libraryPath = new ArrayList<>();
    final List<String> libraries = new ArrayList<>();
    private final Toolchain toolchain;

    NativeProject(Path parent, Toolchain toolchain) {
        this.folder = parent.resolve("a projéct $x");
        this.toolchain = toolchain;
    }

    /** Linux builds for every target; the other hosts are asked only for themselves. */
    static Stream<Platform> targets() {
        return Platform.BASES.stream()
                .filter(platform -> platform.isHost() || Platform.host().equals(Platform.LINUX_X86_64));
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    NativeBuild nativeBuild(String name) {
        BindRequest request = new BindRequest(
                name,
                "demo",
                "demo.global." + name,
                toolchain.platform().classifier(),
                new Compilation(List.of(), sources, List.of(), List.of("ANSWER=42"), "c++17"),
                new Linkage(libraryPath, libraries),
                List.of(),
                PresetOptions.NONE);
        return new NativeBuild(request, toolchain, toolchain, Sdk.NONE, folder.resolve("work"), state -> {});
    }

    Outcome build() {
        return build("demo");
    }

    private Outcome build(String name) {
        try {
            return nativeBuild(name).build(new NativeBuild.Sources(null, shim, null, folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds {@code gatun_NAME}, expecting it to link, and returns the libraries. */
    List<Path> link(String name) {
        Outcome outcome = build(name);
        if (outcome instanceof Outcome.Linked linked) {
            return linked.libraries();
        }
        throw new AssertionError("did not link: " + outcome);
    }
}

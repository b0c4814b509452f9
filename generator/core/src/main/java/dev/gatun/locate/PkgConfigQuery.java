package dev.gatun.locate;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.Environment;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks pkg-config. */
final class PkgConfigQuery {
    private PkgConfigQuery() {}

    /** It also looks in {@code pkgconfig} under each library folder. For another target, it never takes this machine's modules. */
    static List<String> flagsOf(List<String> modules, List<Path> libraryPath, Platform platform) {
        Environment environment = new Environment(System.getenv());
        Optional<String> chosen = environment
                .get("PKG_CONFIG")
                .or(() -> platform.isHost()
                        ? Optional.empty()
                        : environment
                                .findOnPath(platform.gnuTriple() + "-pkg-config")
                                .map(Path::toString));
        Map<String, String> variables = new HashMap<>();
        variables.put(
                "PKG_CONFIG_PATH",
                Stream.concat(
                                libraryPath.stream()
                                        .map(folder ->
                                                folder.resolve("pkgconfig").toString()),
                                environment.get("PKG_CONFIG_PATH").stream())
                        .collect(Collectors.joining(File.pathSeparator)));
        if (!platform.isHost() && chosen.isEmpty()) {
            variables.put(
                    "PKG_CONFIG_LIBDIR", environment.get("PKG_CONFIG_LIBDIR").orElse(""));
        }
        Command.Result result = Command.of(chosen.orElse("pkg-config"))
                .with("--cflags", "--libs", "--")
                .with(modules)
                .runWith(variables);
        if (!result.succeeded()) {
            throw new InputException("pkg-config cannot describe " + String.join(", ", modules) + " for "
                    + platform.classifier() + ":\n" + result.output().stripTrailing()
                    + "\nInstall it, or name the folder that has its .pc file in PKG_CONFIG_PATH.");
        }
        return ShellWords.of(result.output());
    }
}

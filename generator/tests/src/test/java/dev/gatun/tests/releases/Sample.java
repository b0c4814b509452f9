package dev.gatun.tests.releases;

import static java.util.stream.Collectors.joining;

import dev.gatun.tests.Case;
import dev.gatun.tests.Require;
import dev.gatun.tests.platforms.Installation;
import dev.gatun.tests.platforms.Maven;
import dev.gatun.tests.platforms.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A library with a program, which can be bound by the command or by Maven.
 *
 * @param name of the library and of its package
 * @param command binds it, but for {@code --out}
 * @param platform the arguments of the {@code @Platform} that binds the same
 */
record Sample(Case source, String name, List<Object> command, String platform) {
    static Sample ofCase(Path folder) throws IOException {
        Case source = new Case(folder.toString());
        String files = sources(folder).stream()
                .map(file -> '"' + file.getFileName().toString() + '"')
                .collect(joining(", "));
        return new Sample(source, "demo", source.bindArguments(), "include = {" + files + "}");
    }

    static Sample zlib(Path folder) {
        Require.systemHeader("zlib.h");
        return new Sample(
                new Case(folder.toString()),
                "zlib",
                List.of("bind", "zlib.h", "-l", "z", "--package", "zlib", "--name", "zlib"),
                "include = \"<zlib.h>\", link = \"z\"");
    }

    List<Object> bindInto(Path out) {
        return Stream.concat(command.stream(), Stream.of("--out", out)).toList();
    }

    Path api(Path folder) {
        return folder.resolve(name + ".api");
    }

    /** Lays out a project for today's plugin, with an API file as its user would have committed it. */
    Maven project(Path api, Path folder) throws IOException {
        Installation.generator();
        Path presets = Files.createDirectories(folder.resolve("src/main/java/presets"));
        Files.copy(Repository.ROOT.resolve("examples/own-header/pom.xml"), folder.resolve("pom.xml"));
        Files.copy(api, api(folder));
        for (Path file : sources(source.program().getParent())) {
            Files.copy(file, presets.resolve(file.getFileName()));
        }
        Files.writeString(presets.resolve("Preset.java"), """
                package presets;

                import org.bytedeco.javacpp.annotation.Platform;
                import org.bytedeco.javacpp.annotation.Properties;

                @Properties(target = "%1$s", global = "%1$s.global.%1$s", value = @Platform(%2$s))
                public class Preset {}
                """.formatted(name, platform));
        return Maven.onThisJdk(folder);
    }

    private static List<Path> sources(Path folder) {
        return Stream.of("demo.hpp", "demo.h", "demo.cpp", "demo.c")
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
    }
}

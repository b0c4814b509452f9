package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cli.WarmGatun;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gatun update}, and which changes to headers it lets through. */
class UpdateCommandTest {
    private static final List<String> PLATFORMS = List.of("linux-arm64", "linux-x86_64");

    @TempDir
    Path folder;

    private Run gatun(String command, String header, String... more) throws IOException {
        Path file = Files.writeString(folder.resolve("demo.h"), "#include <config.h>\n" + header);
        List<Object> arguments = new ArrayList<>(
                List.of(command, file, "--package", "demo", "--name", "demo", "--out", folder.resolve("out")));
        arguments.addAll(List.of(more));
        return WarmGatun.run(arguments);
    }

    private Run update(String header, String... more) throws IOException {
        return gatun(
                "update",
                header,
                Stream.concat(
                                Stream.of(
                                        "-I",
                                        folder.resolve(Platform.host().classifier())
                                                .toString()),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void readsEveryPlatformWithItsOwnFoldersAndRefusesToBreak() throws IOException {
        Require.program("aarch64-linux-gnu-g++");
        String first = """
                #define DEMO_VERSION_STRING "1.0"
                #define DEMO_VERSION_MINOR 0
                inline int verify(const char text[128], unsigned char key[32]) { return 1; }
                inline int old() { return 1; }
                """;
        for (String platform : PLATFORMS) {
            Path include = Files.createDirectory(folder.resolve(platform));
            Files.writeString(include.resolve("config.h"), "#define OWN on_" + platform.replace('-', '_'));
            gatun("bind", first, "--platform", platform, "-I", include.toString())
                    .output();
        }
        Path api = folder.resolve("out/demo.api");
        byte[] jar = Files.readAllBytes(folder.resolve("out/demo.jar"));
        String second = first.replace("\"1.0\"", "\"1.1\"")
                        .replace("MINOR 0", "MINOR 1")
                        .replace("char text[128]", "char* text")
                        .replace("char key[32]", "char* key")
                + "inline int OWN() { return 2; }\n";

        Run compatible = update(second);

        compatible.output();
        assertThat(compatible.stderr()).containsOnlyOnce("0 breaking changes").doesNotContain("verify", "Compiling");
        assertThat(api).content().contains("on_linux_arm64", "on_linux_x86_64");
        assertThat(folder.resolve("out/demo.jar")).hasBinaryContent(jar);

        String stored = Files.readString(api);
        String third = second.replace("int old()", "int renamed()");
        Run refused = update(third);

        assertThat(refused.exitCode()).isOne();
        assertThat(refused.stderr()).contains("1 breaking change", "--accept-breaking");
        assertThat(api).hasContent(stored);

        update(third, "--accept-breaking").output();
        assertThat(api).content().contains("renamed").doesNotContain("old(");
        assertThat(update(third).stderr()).contains("already agrees with the headers on linux-arm64, linux-x86_64");
    }

    @Test
    void needsAnApiFile() throws IOException {
        Run run = update("int f();");

        assertThat(run.exitCode()).isOne();
        assertThat(run.stderr()).contains("demo.api does not exist: bind first");
    }
}

package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code cppbuild.sh}, in a copy of the presets. */
@Tag("platforms")
class CppbuildTest {
    private Path root;
    private Map<String, String> withoutConda;

    @BeforeEach
    void copy(@TempDir Path temp) throws IOException {
        root = temp.resolve("a folder with spaces");
        Repository.copy("presets", root.resolve("presets"));
        Files.copy(Repository.ROOT.resolve("cppbuild.sh"), root.resolve("cppbuild.sh"));
        Path tools = Files.createDirectory(temp.resolve("bin"));
        for (String tool : List.of("basename", "cat", "dirname", "rm", "tr", "uname")) {
            Files.copy(Require.program(tool), tools.resolve(tool), StandardCopyOption.COPY_ATTRIBUTES);
        }
        withoutConda = Map.of("PATH", tools.toString());
    }

    private Run cppbuild(String line, Map<String, String> environment) {
        List<Object> command = new ArrayList<>(List.of(Require.program("bash"), root.resolve("cppbuild.sh")));
        command.addAll(List.of(line.split(" ", -1)));
        return Run.of(command, environment);
    }

    @Test
    void installsOnceAndCleans() {
        Require.program("micromamba");
        cppbuild("install zlib", Map.of()).output();
        assertThat(root.resolve("presets/zlib/cppbuild/linux-x86_64/include/zlib.h"))
                .exists();

        cppbuild("install zlib", withoutConda).output();

        cppbuild("clean", withoutConda).output();
        assertThat(root.resolve("presets/zlib/cppbuild")).doesNotExist();
    }

    /** The channel is a folder, with a package in each of conda's formats. */
    @Test
    void onWindowsTheLinksOfAnotherSystemsPackagesBecomeCopies(@TempDir Path temp) throws IOException {
        Require.program("micromamba");
        Require.program("zstd");
        Path script = Path.of("src/test/resources/conda-channel.sh");
        Run.of(List.of("bash", script, temp, Path.of(System.getProperty("java.home"), "bin", "jar")), Map.of())
                .output();
        Path uname = Files.createDirectory(temp.resolve("git")).resolve("uname");
        Files.writeString(uname, "#!/bin/sh\nif [ \"$1\" = -s ]; then echo MINGW64_NT-10.0; else echo x86_64; fi\n");
        assertThat(uname.toFile().setExecutable(true)).isTrue();
        Map<String, String> windows = Map.of(
                "PATH",
                uname.getParent() + ":" + System.getenv("PATH"),
                "MAMBA_NO_RC",
                "true",
                "MAMBA_CHANNEL_ALIAS",
                "file://" + temp,
                "MAMBA_ROOT_PREFIX",
                temp.resolve("mamba").toString());

        cppbuild("-platform linux-x86_64 install zlib", windows).output();

        Path prefix = root.resolve("presets/zlib/cppbuild/linux-x86_64");
        assertThat(prefix.resolve("lib/libz.so")).hasContent("zlib");
        assertThat(prefix.resolve("include/linked folder/a.h")).hasContent("libzlib");
        assertThat(prefix.resolve("licenses/libzlib/LICENSE")).hasContent("libzlib");
        try (Stream<Path> files = Files.walk(prefix)) {
            assertThat(files).noneMatch(Files::isSymbolicLink);
        }

        cppbuild("clean", windows).output();
        Files.writeString(temp.resolve("conda-forge/linux-64/zlib-1.3.2-0.conda"), "torn");
        assertThat(cppbuild("-platform linux-x86_64 install zlib", windows).stderr())
                .contains("is not what its channel lists");
        assertThat(prefix.resolve("installed.txt")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            install zlib                 | 1 | Install micromamba
            install zlob                 | 1 | unknown preset 'zlob'. The presets are:
            -platform win64 install      | 1 | Did you mean 'windows-x86_64'?
            -extension -gpu install      | 1 | Did you mean '-cuda'?
            install -platform            | 2 | -platform needs a name
            zlib                         | 2 | say install or clean
            """)
    void aFaultNamesItsRemedy(String line, int status, String message) {
        Run run = cppbuild(line, withoutConda);

        assertThat(run.exitCode()).isEqualTo(status);
        assertThat(run.stderr()).contains(message);
    }
}

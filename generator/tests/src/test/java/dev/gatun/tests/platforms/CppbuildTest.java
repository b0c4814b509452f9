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

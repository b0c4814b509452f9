package dev.gatun.tests.platforms;

import dev.gatun.build.Folders;
import dev.gatun.tests.Require;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of {@code docs/tutorials}, and checks that they print what the pages show. */
@Tag("platforms")
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class TutorialsTest {
    @TempDir
    Path temp;

    private TutorialReader inEmptyFolder() throws IOException {
        return new TutorialReader(Files.createDirectory(temp.resolve("work")), temp);
    }

    @Test
    @Tag("full")
    void installGatunAndUseAPreset() throws IOException {
        Require.program("micromamba");
        TutorialReader reader = new TutorialReader(Repository.copy(".", temp.resolve("gatun")), temp);

        reader.follow("README.md");
        reader.follow("use-a-preset.md");
    }

    @Test
    void bindACLibrary() throws IOException {
        Require.systemHeader("sqlite3.h");

        inEmptyFolder().follow("bind-a-c-library.md");
    }

    @Test
    void publishACppLibrary() throws IOException {
        Require.program("x86_64-w64-mingw32-g++-posix");
        Installation.generator();
        // Maven would take an earlier run's release from its cache.
        Folders.delete(Maven.LOCAL_REPOSITORY.resolve("org/example/harbor"));

        inEmptyFolder().follow("publish-a-cpp-library.md");
    }
}

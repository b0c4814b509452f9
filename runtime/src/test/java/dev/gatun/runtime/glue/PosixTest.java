package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class PosixTest {
    private static final int O_WRONLY = 1;

    @Test
    void aDescriptorIsTheFilesUntilItIsClosed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "text");

        int descriptor = Posix.open(file, 0);
        Path link = Path.of("/proc/self/fd/" + descriptor);
        assertThat(link).hasContent("text");
        Posix.close(descriptor);

        // Another thread may have been given that number since.
        assertThat(Files.exists(link) && Files.isSameFile(link, file)).isFalse();
    }

    @Test
    void aFileThatCannotBeOpenedThatWayGivesNone(@TempDir Path folder) {
        assertThat(Posix.open(folder.resolve("absent"), 0)).isEqualTo(-1);
        assertThat(Posix.open(folder, O_WRONLY)).isEqualTo(-1);
    }
}

package dev.gatun.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(Folders.withParent(root.resolve(name)), text);
    }

    private void replace() throws IOException {
        Folders.replaceIfDifferent(root.resolve("old"), root.resolve("fresh"));
    }

    @Test
    void theSameFilesKeepTheirTimes() throws IOException {
        FileTime longAgo = FileTime.fromMillis(1_000_000_000_000L);
        Path file = Files.setLastModifiedTime(write("old/a", "one"), longAgo);
        write("fresh/a", "one");

        replace();

        assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);
    }

    @Test
    void otherBytesReplaceTheOld() throws IOException {
        Path file = write("old/a", "one");
        write("fresh/a", "two");

        replace();

        assertThat(file).hasContent("two");
    }

    @Test
    void aFileThatIsNoLongerMadeGoes() throws IOException {
        write("old/a", "one");
        write("old/b", "two");
        write("fresh/a", "one");

        replace();

        assertThat(Folders.fileNames(root.resolve("old"))).containsExactly("a");
    }
}

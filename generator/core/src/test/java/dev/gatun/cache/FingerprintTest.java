package dev.gatun.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @TempDir
    Path temp;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(temp.resolve(name), text);
    }

    private static String contents(Path... files) throws IOException {
        return new Fingerprint().addContents(List.of(files)).finish();
    }

    @Test
    void textsHaveTheDigestThatApiFilesStore() throws IOException {
        List<Path> windows = List.of(file("a.h", "\uFEFFint a;\r\n"), file("b.h", "int b;\r\n"));

        // printf 'int a;\nint b;\n' | sha256sum
        assertThat(new Fingerprint().addTexts(windows).finish()).isEqualTo("c70a6bb01d89749f0fa41210847bba80");
    }

    @Test
    void contentsCountWhateverTheirNames() throws IOException {
        assertThat(contents(file("a", "one"))).isEqualTo(contents(file("b", "one")));
        assertThat(contents(file("a", "one"))).isNotEqualTo(contents(file("b", "two")));
    }

    @Test
    void textThatMovesToAnotherFileIsAChange() throws IOException {
        assertThat(contents(file("a", "xy"), file("b", "z"))).isNotEqualTo(contents(file("c", "x"), file("d", "yz")));
    }

    @Test
    void aFileThatIsGoneIsNotAnEmptyOne() throws IOException {
        assertThat(contents(temp.resolve("gone"))).isNotEqualTo(contents(file("empty", "")));
    }
}

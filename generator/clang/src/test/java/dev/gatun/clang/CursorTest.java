package dev.gatun.clang;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTest {
    @ParameterizedTest
    @ValueSource(strings = {"arm64-apple-macos13", "x86_64-linux-gnu", "x86_64-pc-windows-msvc"})
    void aNameThatBeginsWithZIsNotTakenForAMangledOne(String target, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("z.cpp"), """
                extern "C" { int ZIP_pack(); int _Zip(); }
                int ZIP_pack(), _Zip(), ZIP_unpack();
                """);

        try (TranslationUnit unit = TranslationUnit.ofSource(file, List.of("--target=" + target))) {
            assertThat(unit.root().children(CursorKind.FUNCTION))
                    .hasSize(3)
                    .filteredOn(Cursor::isMangled)
                    .extracting(Cursor::name)
                    .containsExactly("ZIP_unpack");
        }
    }
}

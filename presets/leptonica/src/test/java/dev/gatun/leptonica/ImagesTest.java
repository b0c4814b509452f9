package dev.gatun.leptonica;

import static dev.gatun.leptonica.global.leptonica.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {

    @TempDir
    Path temp;

    /** Draws, scales and saves what reference.c does. */
    private Path picture() {
        Path file = temp.resolve("java.png");
        try (PIX page = pixCreate(64, 48, 8);
                BOX box = boxCreate(8, 8, 20, 10)) {
            assertThat(pixSetInRectArbitrary(page, box, 200)).isZero();
            PIX large = pixScale(page, 2.5f, 2.5f);
            assertThat(pixWrite(file.toString(), large, IFF_PNG)).isZero();
            pixDestroy(large);
        }
        return file;
    }

    @Test
    void aFileHasWhatWasDrawn() {
        int[] shade = new int[1];
        try (PIX read = pixRead(picture().toString())) {
            assertThat(read.w()).isEqualTo(160);
            assertThat(pixGetPixel(read, 40, 30, shade)).isZero();
        }
        assertThat(shade).containsExactly(200);
    }

    @Test
    void aCloneOutlivesItsOriginal() {
        PIX read = pixRead(picture().toString());
        try (PIX shared = pixClone(read)) {
            read.close();
            assertThat(pixGetWidth(shared)).isEqualTo(160);
        }
    }

    @Test
    @NativeProgram.Needed
    void cWritesTheSameFile() throws IOException {
        Path file = temp.resolve("c.png");
        NativeProgram.ofPreset("reference.c", "-l:libleptonica.so.6").run(file.toString());

        assertThat(picture()).hasBinaryContent(Files.readAllBytes(file));
    }
}

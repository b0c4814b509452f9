package dev.gatun.tesseract;

import static dev.gatun.leptonica.global.leptonica.*;
import static dev.gatun.tesseract.global.tesseract.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.leptonica.L_BMF;
import dev.gatun.leptonica.PIX;
import dev.gatun.testing.NativeProgram;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingTest {

    private static final String TEXT = "The locks opened in 1914";
    private static final String DATA = "cppbuild/packages/share/tessdata";

    private String file;

    @BeforeEach
    void draw(@TempDir Path temp) {
        file = temp.resolve("page.png").toString();
        try (PIX page = pixCreate(900, 120, 1);
                L_BMF font = bmfCreate((String) null, 14)) {
            assertThat(pixSetTextline(page, font, TEXT, 1, 30, 80, null, null)).isZero();
            pixSetResolution(page, 300, 300);
            assertThat(pixWrite(file, page, IFF_PNG)).isZero();
        }
    }

    private TessBaseAPI recognised() {
        TessBaseAPI api = new TessBaseAPI();
        assertThat(api.Init(DATA, "eng")).isZero();
        try (PIX page = pixRead(file)) {
            api.SetImage(page);
        }
        assertThat(api.Recognize(null)).isZero();
        return api;
    }

    @Test
    void itReadsWhatWasDrawn() {
        try (TessBaseAPI api = recognised()) {
            assertThat(api.GetUTF8Text()).isEqualTo(TEXT + "\n");
        }
    }

    @Test
    void anIteratorGivesEachWord() {
        List<String> words = new ArrayList<>();
        try (TessBaseAPI api = recognised();
                ResultIterator word = api.GetIterator()) {
            do {
                words.add(word.GetUTF8Text(RIL_WORD));
            } while (word.Next(RIL_WORD));
        }
        assertThat(String.join(" ", words)).isEqualTo(TEXT);
    }

    @Test
    @NativeProgram.Needed
    void cppReadsTheSame() {
        try (TessBaseAPI api = recognised()) {
            assertThat(NativeProgram.ofPreset("reference.cpp", "-l:libtesseract.so.5.5", "-l:libleptonica.so.6")
                            .run(DATA, file))
                    .containsEntry("text", api.GetUTF8Text().strip())
                    .containsEntry("confidence", Integer.toString(api.MeanTextConf()));
        }
    }
}

package dev.gatun.faiss;

import static dev.gatun.faiss.global.faiss.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {

    private static final int WIDTH = 16;
    private static final int COUNT = 2000;
    private static final int QUERIES = 5;
    private static final int NEAREST = 3;

    /** The same numbers as in reference.cpp. */
    private static float[] vectors() {
        float[] values = new float[COUNT * WIDTH];
        int state = 1914;
        for (int i = 0; i < values.length; i++) {
            state = state * 1664525 + 1013904223;
            values[i] = (state >>> 16) / 65536f;
        }
        return values;
    }

    private static Index built() {
        Index index = index_factory(WIDTH, "IVF8,Flat");
        index.train(COUNT, vectors());
        index.add(COUNT, vectors());
        return index;
    }

    /** Looks for the first few vectors. */
    private static long[] search(Index index) {
        long[] labels = new long[QUERIES * NEAREST];
        index.search(QUERIES, vectors(), NEAREST, new float[labels.length], labels);
        return labels;
    }

    @Test
    void eachVectorIsNearestToItself() {
        try (Index index = built()) {
            long[] labels = search(index);
            for (int i = 0; i < QUERIES; i++) {
                assertThat(labels[i * NEAREST]).isEqualTo(i);
            }
        }
    }

    @Test
    void aSavedIndexFindsTheSame(@TempDir Path temp) {
        String file = temp.resolve("saved.index").toString();
        try (Index index = built()) {
            write_index(index, file);
            try (Index loaded = read_index(file)) {
                assertThat(loaded.ntotal()).isEqualTo(COUNT);
                assertThat(search(loaded)).containsExactly(search(index));
            }
        }
    }

    @Test
    void anIndexKeepsItsQuantizer() {
        try (IndexIVFFlat index = new IndexIVFFlat(new IndexFlatL2(WIDTH), WIDTH, 8);
                Index same = built()) {
            System.gc();
            index.train(COUNT, vectors());
            index.add(COUNT, vectors());
            assertThat(search(index)).containsExactly(search(same));
        }
    }

    @Test
    void openBlasIsInItsOwnJarAlone() {
        assertThat(getClass().getResource("/dev/gatun/faiss/linux-x86_64/libfaiss.so"))
                .isNotNull();
        assertThat(getClass().getResource("/dev/gatun/faiss/linux-x86_64/libopenblas.so.0"))
                .isNull();
    }

    @Test
    @NativeProgram.Needed
    void cppFindsTheSame() {
        try (Index index = built()) {
            assertThat(NativeProgram.ofPreset("reference.cpp", "-lfaiss", "-Wl,--allow-shlib-undefined")
                            .run())
                    .containsEntry(
                            "labels",
                            Arrays.stream(search(index))
                                    .mapToObj(Long::toString)
                                    .collect(Collectors.joining(" ")));
        }
    }
}

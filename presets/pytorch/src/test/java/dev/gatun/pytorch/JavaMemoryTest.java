package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.*;
import static org.assertj.core.api.Assertions.*;

import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.FloatBuffer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.indexer.FloatIndexer;
import org.bytedeco.javacpp.indexer.LongIndexer;
import org.junit.jupiter.api.Test;

/** Tensors to and from Java's arrays, buffers, indexers and pointers. */
class JavaMemoryTest {
    /** So many floats that freeing them would unmap them. */
    private static final int MANY = 10_000_000;

    private static void collect() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(50);
        }
    }

    @Test
    void arraysAreCopiedRowByRow() {
        Tensor t = tensor(new float[] {1, 2, 3, 4, 5, 6}, 2, 3);

        assertThat(t.t().shape()).containsExactly(3, 2);
        assertThat(t.t().toDoubleArray()).containsExactly(1, 4, 2, 5, 3, 6);
        assertThat(t.gt(3).toByteArray()).containsExactly(0, 0, 0, 1, 1, 1);
        assertThat(empty(0).toFloatArray()).isEmpty();
    }

    @Test
    void anIndexerFollowsTheStrides() {
        Tensor t = zeros(2, 3);
        FloatIndexer transposed = t.t().createIndexer();
        transposed.put(2, 0, 7);
        LongIndexer scalar = t.argmax().createIndexer();

        assertThat(scalar.get(0)).isEqualTo(2);
        assertThatIllegalStateException().isThrownBy(() -> t.t().createBuffer()).withMessageContaining("contiguous");
    }

    @Test
    void aBufferOutlastsItsTensor() throws InterruptedException {
        FloatBuffer buffer;
        try (PointerScope _ = new PointerScope()) {
            buffer = ones(MANY).createBuffer();
        }
        collect();

        assertThat(buffer.get(MANY - 1)).isEqualTo(1);
    }

    @Test
    void aViewOfABlobKeepsItsMemory() throws InterruptedException {
        Tensor ofPointer =
                from_blob(new FloatPointer(MANY).put(MANY - 1, 4), MANY).slice(0, MANY - 1);
        Tensor ofSegment = from_blob(Arena.ofAuto().allocate(ValueLayout.JAVA_FLOAT, MANY), MANY)
                .slice(0, MANY - 1)
                .fill_(5);
        collect();

        assertThat(ofPointer.item_float() + ofSegment.item_float()).isEqualTo(9);
    }

    @Test
    void aScopeLeavesABlobToItsTensor() {
        FloatPointer memory;
        Tensor t;
        try (PointerScope _ = new PointerScope()) {
            memory = new FloatPointer(1f, 2f);
            t = from_blob(memory, 2).retainReference();
        }

        assertThat(t.toFloatArray()).containsExactly(1, 2);
        t.close();
        assertThat(memory.isNull()).isTrue();
    }
}

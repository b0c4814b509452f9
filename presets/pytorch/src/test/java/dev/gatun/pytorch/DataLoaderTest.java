package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.testing.NativeProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class DataLoaderTest {
    /** Example i is the number i, and its target twice that. */
    private static class Numbers extends JavaDataset {
        final Set<Thread> readers = ConcurrentHashMap.newKeySet();

        @Override
        public Example get(long index) {
            readers.add(Thread.currentThread());
            return new Example(tensor((float) index), tensor(2 * index));
        }

        @Override
        public Optional<Long> size() {
            return Optional.of(10L);
        }
    }

    private static Tensor epoch(Iterable<Example> loader) {
        TensorVector batches = new TensorVector();
        for (Example batch : loader) {
            batches.push_back(batch.data());
            System.gc();
        }
        return cat(batches);
    }

    @Test
    @NativeProgram.Needed
    void shufflesAsCppDoes() {
        manual_seed(7);
        var loader = make_data_loader(new Numbers().map(new ExampleStack()), new DataLoaderOptions(4));

        Reference.assertSameAsInCpp("epoch0", epoch(loader));
        Reference.assertSameAsInCpp("epoch1", epoch(loader));
    }

    @Test
    void workersKeepTheSamplersOrderThroughATransform() {
        Numbers numbers = new Numbers();
        var negated = numbers.map(each -> new Example(each.data().neg(), each.target()))
                .map(new ExampleStack());
        var loader = make_data_loader(
                negated,
                new SequentialSampler(10),
                new DataLoaderOptions(3).workers(2).drop_last(true));

        assertThat(loader.iterator().next().target().toLongArray()).containsExactly(0, 2, 4);
        assertThat(epoch(loader).toIntArray()).containsExactly(0, -1, -2, -3, -4, -5, -6, -7, -8);
        assertThat(numbers.readers).isNotEmpty().doesNotContain(Thread.currentThread());
    }

    @Test
    void withNoCollationABatchIsAVector() {
        List<Long> sizes = new ArrayList<>();
        for (ExampleVector batch : make_data_loader(new Numbers(), new DataLoaderOptions(4))) {
            sizes.add(batch.size());
        }

        assertThat(sizes).containsExactly(4L, 4L, 2L);
    }

    @Test
    void javaCanSampleAndCollate() {
        Sampler backwards = new SequentialSampler(10) {
            @Override
            public Optional<SizeTVector> next(long batchSize) {
                return super.next(batchSize).map(indices -> new SizeTVector(9 - indices.get(0), 9 - indices.get(1)));
            }
        };
        ExampleStack summing = new ExampleStack() {
            @Override
            public Example apply_batch(ExampleVector examples) {
                return new Example(
                        examples.get(0).data().add(examples.get(1).data()),
                        examples.get(0).target());
            }
        };

        assertThat(epoch(make_data_loader(new Numbers().map(summing), backwards, new DataLoaderOptions(2)))
                        .toIntArray())
                .containsExactly(17, 13, 9, 5, 1);
    }

    @Test
    void aWorkersExceptionReachesTheLoop() {
        JavaDataset broken = new Numbers() {
            @Override
            public Example get(long index) {
                throw new IllegalStateException("no such file");
            }
        };

        assertThatThrownBy(() ->
                        epoch(make_data_loader(broken.map(new ExampleStack()), new DataLoaderOptions(2).workers(1))))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("no such file");
        assertThatIllegalStateException().isThrownBy(() -> epoch(make_data_loader(broken.map(new ExampleStack()))));
    }
}

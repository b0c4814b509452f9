package dev.gatun.pytorch;

import static dev.gatun.pytorch.Reference.assertSameAsInCpp;
import static dev.gatun.pytorch.Reference.floats;
import static dev.gatun.pytorch.global.torch.load;
import static dev.gatun.pytorch.global.torch.manual_seed;
import static dev.gatun.pytorch.global.torch.ones;
import static dev.gatun.pytorch.global.torch.randn;
import static dev.gatun.pytorch.global.torch.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.testing.NativeProgram;
import java.nio.file.Path;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    @Test
    @NativeProgram.Needed
    void learnsAsCppDoesAndPredictsTheSameOnceSavedAndLoaded(@TempDir Path folder) {
        manual_seed(7);
        Net net = new Net();
        Tensor x = randn(new long[] {64, 4});
        Tensor y = x.sum(new long[] {1}, true).sin();
        SGD optimizer = new SGD(net.parameters(), 0.1);
        float[] losses = new float[1000];
        for (int step = 0; step < losses.length; step++) {
            try (PointerScope _ = new PointerScope()) {
                losses[step] = net.learn(optimizer, x, y);
            }
        }

        assertThat(losses[losses.length - 1]).isLessThan(losses[0] / 10);
        assertThat(losses).containsExactly(Reference.result("losses"));
        assertSameAsInCpp("predictions", net.forward(x));

        String file = folder.resolve("net.pt").toString();
        save(net, file);
        Net loaded = new Net();
        assertThat(floats(loaded.forward(x))).isNotEqualTo(Reference.result("predictions"));
        load(loaded, file);
        assertSameAsInCpp("predictions", loaded.forward(x));
    }

    @Test
    void runsLayersInSequence() {
        Linear linear = new Linear(4, 2);
        SequentialImpl layers = new SequentialImpl();
        layers.push_back(linear);
        layers.push_back(new ReLUImpl());
        Tensor x = randn(new long[] {3, 4});

        assertThat(floats(layers.forward(x)))
                .containsExactly(floats(linear.access().forward(x).relu()));
    }

    /** Each call may move the vector that the earlier ones returned references into. */
    @Test
    void registeredParametersOutlastLaterOnesAndACollection() {
        NnModule module = new NnModule();
        Tensor[] parameters = new Tensor[4];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = module.register_parameter("w" + i, ones(new long[] {i + 1}));
        }
        System.gc();

        assertThat(parameters).extracting(each -> each.sum().item_float()).containsExactly(1f, 2f, 3f, 4f);
        parameters[0].sum().backward();
        assertThat(floats(module.parameters().get(0).grad())).containsExactly(1f);
    }
}

import static dev.gatun.pytorch.global.torch.*;

import dev.gatun.pytorch.*;
import java.util.Optional;
import java.util.Random;
import org.bytedeco.javacpp.PointerScope;

/** Trains MNIST's network on made-up digits, which a Java dataset draws on the loader's worker threads. */
public class Mnist {
    /** Digit n is noise with a bright bar in row 4 + 2n. */
    static class Bars extends JavaDataset {
        @Override
        public Example get(long index) {
            Random random = new Random(index);
            long digit = index % 10;
            float[] pixels = new float[28 * 28];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = random.nextFloat() / 2 + (i / 28 == 4 + 2 * digit ? 2 : 0);
            }
            return new Example(tensor(pixels, 1, 28, 28), tensor(digit).squeeze());
        }

        @Override
        public Optional<Long> size() {
            return Optional.of(640L);
        }
    }

    static class Net extends NnModule {
        final Conv2dImpl conv1 = register_module("conv1", new Conv2d(new Conv2dOptions(1, 10, 5)));
        final Conv2dImpl conv2 = register_module("conv2", new Conv2d(new Conv2dOptions(10, 20, 5)));
        final DropoutImpl dropout = register_module("dropout", new Dropout(0.2));
        final LinearImpl hidden = register_module("hidden", new Linear(320, 50));
        final LinearImpl output = register_module("output", new Linear(50, 10));

        Tensor forward(Tensor x) {
            x = relu(max_pool2d(conv1.forward(x), 2));
            x = relu(max_pool2d(conv2.forward(x), 2));
            x = dropout.forward(relu(hidden.forward(x.view(-1, 320))));
            return log_softmax(output.forward(x), 1);
        }
    }

    public static void main(String[] args) {
        manual_seed(7);
        Net net = new Net();
        var loader = make_data_loader(new Bars().map(new ExampleStack()), new DataLoaderOptions(32).workers(2));
        Adam optimizer = new Adam(net.parameters(), new AdamOptions(0.003));
        for (int epoch = 1; epoch <= 4; epoch++) {
            long right = 0;
            for (Example batch : loader) {
                try (PointerScope _ = new PointerScope()) {
                    optimizer.zero_grad();
                    Tensor scores = net.forward(batch.data());
                    nll_loss(scores, batch.target()).backward();
                    optimizer.step();
                    right += scores.argmax(1).eq(batch.target()).sum().item_long();
                }
            }
            System.out.println("epoch " + epoch + ": " + 100 * right / 640 + "% right");
        }
    }
}

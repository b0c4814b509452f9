import static dev.gatun.pytorch.global.torch.*;

import dev.gatun.pytorch.*;
import org.bytedeco.javacpp.PointerScope;

/** Fits a two-layer network to the sine of a sum. */
public class Train {
    static class Net extends NnModule {
        final LinearImpl hidden = register_module("hidden", new Linear(4, 16));
        final LinearImpl output = register_module("output", new Linear(16, 1));

        Tensor forward(Tensor x) {
            return output.forward(hidden.forward(x).tanh());
        }
    }

    public static void main(String[] args) {
        manual_seed(7);
        Net net = new Net();
        Tensor x = randn(new long[] {64, 4});
        Tensor y = x.sum(new long[] {1}, true).sin();
        SGD optimizer = new SGD(net.parameters(), 0.1);
        for (int step = 0; step <= 1000; step++) {
            try (PointerScope _ = new PointerScope()) {
                optimizer.zero_grad();
                Tensor loss = mse_loss(net.forward(x), y);
                loss.backward();
                optimizer.step();
                if (step % 250 == 0) {
                    System.out.println("step " + step + ": loss " + loss.item_float());
                }
            }
        }
    }
}

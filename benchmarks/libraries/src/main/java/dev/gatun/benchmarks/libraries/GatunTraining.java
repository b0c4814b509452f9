package dev.gatun.benchmarks.libraries;

import static dev.gatun.pytorch.global.torch.*;

import dev.gatun.pytorch.Linear;
import dev.gatun.pytorch.LinearImpl;
import dev.gatun.pytorch.NnModule;
import dev.gatun.pytorch.SGD;
import dev.gatun.pytorch.Tensor;
import org.bytedeco.javacpp.PointerScope;

/** Fits a two-layer network, a batch of 64 at each step. */
public final class GatunTraining {
    private GatunTraining() {}

    @SuppressWarnings("try") // The scope is never named.
    public static void main(String[] arguments) {
        set_num_threads(1);
        manual_seed(7);
        NnModule net = new NnModule();
        LinearImpl hidden = net.register_module("hidden", new Linear(4, 16));
        LinearImpl output = net.register_module("output", new Linear(16, 1));
        Tensor x = randn(new long[] {64, 4});
        Tensor y = x.sum(new long[] {1}, true).sin();
        SGD optimizer = new SGD(net.parameters(), 0.1);
        Job.run(arguments, () -> {
            try (PointerScope unused = new PointerScope()) {
                optimizer.zero_grad();
                Tensor loss = mse_loss(output.forward(hidden.forward(x).tanh()), y);
                loss.backward();
                optimizer.step();
                return (long) (1e9 * loss.item_float());
            }
        });
    }
}

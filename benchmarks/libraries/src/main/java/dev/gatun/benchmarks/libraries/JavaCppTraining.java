package dev.gatun.benchmarks.libraries;

import static org.bytedeco.pytorch.global.torch.*;

import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.LinearImpl;
import org.bytedeco.pytorch.SGD;
import org.bytedeco.pytorch.SGDOptions;
import org.bytedeco.pytorch.ScalarTypeOptional;
import org.bytedeco.pytorch.Tensor;

/** Fits a two-layer network, a batch of 64 at each step. */
public final class JavaCppTraining {
    private JavaCppTraining() {}

    @SuppressWarnings("try") // The scope is never named.
    public static void main(String[] arguments) {
        set_num_threads(1);
        manual_seed(7);
        var net = new org.bytedeco.pytorch.Module();
        LinearImpl hidden = net.register_module("hidden", new LinearImpl(4, 16));
        LinearImpl output = net.register_module("output", new LinearImpl(16, 1));
        Tensor x = randn(new long[] {64, 4});
        Tensor y = x.sum(new long[] {1}, true, new ScalarTypeOptional()).sin();
        SGD optimizer = new SGD(net.parameters(), new SGDOptions(0.1));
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

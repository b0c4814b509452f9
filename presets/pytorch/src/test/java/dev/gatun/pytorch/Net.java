package dev.gatun.pytorch;

import static dev.gatun.pytorch.global.torch.mse_loss;
import static dev.gatun.pytorch.global.torch.tanh;

/** The network of {@code reference.cpp}. */
final class Net extends NnModule {
    private final LinearImpl hidden = register_module("hidden", new Linear(4, 16));
    private final LinearImpl output = register_module("output", new Linear(16, 1));

    Tensor forward(Tensor x) {
        return output.forward(tanh(hidden.forward(x)));
    }

    /** Takes one step, and returns the loss before it. */
    float learn(SGD optimizer, Tensor x, Tensor y) {
        optimizer.zero_grad();
        Tensor loss = mse_loss(forward(x), y);
        loss.backward();
        optimizer.step();
        return loss.item_float();
    }
}

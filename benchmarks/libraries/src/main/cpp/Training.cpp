#include <torch/torch.h>

#include "job.hpp"

int main(int, char** arguments) {
    torch::set_num_threads(1);
    torch::manual_seed(7);
    torch::nn::Module net;
    const auto hidden = net.register_module("hidden", torch::nn::Linear(4, 16));
    const auto output = net.register_module("output", torch::nn::Linear(16, 1));
    const torch::Tensor x = torch::randn({64, 4});
    const torch::Tensor y = x.sum({1}, true).sin();
    torch::optim::SGD optimizer(net.parameters(), 0.1);
    run_job(arguments, [&] {
        optimizer.zero_grad();
        const torch::Tensor loss = torch::mse_loss(output->forward(hidden->forward(x).tanh()), y);
        loss.backward();
        optimizer.step();
        return static_cast<long long>(1e9 * loss.item<float>());
    });
}

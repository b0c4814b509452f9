// What the Java tests do, in C++. Prints each result as a name and its numbers, and saves a TorchScript module to the
// file that its argument names.
#include <torch/script.h>
#include <torch/torch.h>

#include <cstdio>

using namespace torch::indexing;

static void print(const char* name, const torch::Tensor& tensor) {
    const torch::Tensor values = tensor.detach().contiguous();
    std::printf("%s", name);
    for (int64_t i = 0; i < values.numel(); i++) std::printf(" %a", values.data_ptr<float>()[i]);
    std::printf("\n");
}

struct Net : torch::nn::Module {
    torch::nn::Linear hidden = register_module("hidden", torch::nn::Linear(4, 16));
    torch::nn::Linear output = register_module("output", torch::nn::Linear(16, 1));

    torch::Tensor forward(const torch::Tensor& x) { return output->forward(torch::tanh(hidden->forward(x))); }
};

static void tensors() {
    torch::manual_seed(7);
    const torch::Tensor a = torch::randn({2, 3});
    const torch::Tensor b = torch::randn({2, 3});
    print("mul", a.mul(0.5));
    print("sum", a.sum({0}));
    print("cat", torch::cat({a, b}));
    print("matmul", torch::matmul(a, b.t()));
    print("item", torch::full({1}, a.sum().item<float>()));
    print("index", a.index({Slice(0, 1), Slice(1, None)}));
}

static void training() {
    torch::manual_seed(7);
    Net net;
    const torch::Tensor x = torch::randn({64, 4});
    const torch::Tensor y = x.sum({1}, true).sin();
    torch::optim::SGD optimizer(net.parameters(), 0.1);
    std::vector<float> losses;
    for (int step = 0; step < 1000; step++) {
        optimizer.zero_grad();
        const torch::Tensor loss = torch::mse_loss(net.forward(x), y);
        loss.backward();
        optimizer.step();
        losses.push_back(loss.item<float>());
    }
    print("losses", torch::tensor(losses));
    print("predictions", net.forward(x));
}

static void script(const char* file) {
    torch::manual_seed(7);
    torch::jit::Module module("Affine");
    module.register_parameter("weight", torch::randn({3, 2}), false);
    module.define("def forward(self, x):\n    return torch.relu(torch.matmul(x, self.weight)) + 1\n");
    module.save(file);
    print("script", module.forward({torch::arange(6.0).reshape({2, 3})}).toTensor());
}

struct Numbers : torch::data::Dataset<Numbers> {
    torch::data::Example<> get(size_t index) override { return {torch::tensor({float(index)}), torch::tensor({2 * int64_t(index)})}; }
    std::optional<size_t> size() const override { return 10; }
};

static void loading() {
    torch::manual_seed(7);
    auto loader = torch::data::make_data_loader(Numbers().map(torch::data::transforms::Stack<>()), 4);
    for (const char* epoch : {"epoch0", "epoch1"}) {
        std::vector<torch::Tensor> batches;
        for (auto& batch : *loader) batches.push_back(batch.data);
        print(epoch, torch::cat(batches));
    }
}

int main(int, char** argv) {
    tensors();
    training();
    loading();
    script(argv[1]);
}

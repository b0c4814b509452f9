#include <cstdio>
#include <stdexcept>

#include "executor.hpp"

using namespace demo;

template <class Call>
void attempt(Call call) {
    try {
        call();
        std::puts("returned");
    } catch (const std::runtime_error& e) {
        std::puts(e.what());
    }
}

int main() {
    Gpu::enter(3);
    std::printf("%u %d %d %d %d\n", Gpu::enter(3), *Gpu::limit(), Gpu::lowest(), Gpu::devices(), verbosity);
    std::printf("'%s' %d %g\n", (Gpu::vendor + "x").c_str(), names[0] == nullptr, Kernel<float, 3>::scale);

    std::unique_ptr<Executor> executor(new Gpu);
    Gpu& gpu = dynamic_cast<Gpu&>(*executor);
    attempt([&] { executor->name(); });
    attempt([&] { executor->cores(); });
    attempt([&] { dynamic_cast<Logger&>(*executor).log("%d", 1); });
    attempt([&] { gpu.callback(); });
    attempt([&] { static_cast<void>(static_cast<bool>(gpu)); });
    attempt([&] { gpu += {1, 2, 3}; });
    attempt([&] { static_cast<void>(gpu == Gpu::Mode::slow); });
    attempt([] { Limits limits(1); });
    attempt([] { Stream stream; });
    attempt([] { Kernel<float, 3>().run(nullptr); });
    attempt([] { reduce(1.0); });
}

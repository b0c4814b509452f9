#include "executor.hpp"

#include <stdexcept>

#include "cuda_executor.hpp"

namespace saxpy {

Executor::~Executor() = default;

std::vector<float> Executor::axpy(float a, const std::vector<float>& x, const std::vector<float>& y) const {
    if (x.size() != y.size()) throw std::invalid_argument("x and y differ in length");
    std::vector<float> result = y;
    if (!result.empty()) run_axpy(a, x, result);
    return result;
}

std::string CpuExecutor::name() const { return "cpu"; }

void CpuExecutor::run_axpy(float a, const std::vector<float>& x, std::vector<float>& y) const {
    for (std::size_t i = 0; i < x.size(); ++i) y[i] += a * x[i];
}

// No #ifdef: where CUDA is stubbed, this links all the same, and there are no devices.
std::shared_ptr<Executor> best_executor() {
    if (CudaExecutor::device_count() > 0) return std::make_shared<CudaExecutor>(0);
    return std::make_shared<CpuExecutor>();
}

}  // namespace saxpy

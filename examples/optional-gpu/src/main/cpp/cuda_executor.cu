#include <cuda_runtime.h>

#include <algorithm>

#include "cuda_executor.hpp"

namespace saxpy {
namespace {

__global__ void axpy_kernel(std::size_t size, float a, const float* x, float* y) {
    const std::size_t i = std::size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < size) y[i] += a * x[i];
}

void check(cudaError_t error) {
    if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

using DeviceArray = std::unique_ptr<float, decltype(&cudaFree)>;

DeviceArray upload(const std::vector<float>& values) {
    float* memory = nullptr;
    check(cudaMalloc(&memory, values.size() * sizeof(float)));
    DeviceArray array(memory, &cudaFree);
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
    return array;
}

}  // namespace

std::mutex CudaExecutor::mutexes_[max_devices];
unsigned CudaExecutor::users_[max_devices];

int CudaExecutor::device_count() noexcept {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess ? std::min(count, max_devices) : 0;
}

CudaExecutor::CudaExecutor(int device) : device_(device) {
    if (device < 0 || device >= device_count()) throw std::out_of_range("there is no GPU " + std::to_string(device));
    const std::lock_guard<std::mutex> lock(mutexes_[device_]);
    ++users_[device_];
}

CudaExecutor::~CudaExecutor() {
    const std::lock_guard<std::mutex> lock(mutexes_[device_]);
    --users_[device_];
}

std::string CudaExecutor::name() const { return "cuda:" + std::to_string(device_); }

void CudaExecutor::run_axpy(float a, const std::vector<float>& x, std::vector<float>& y) const {
    constexpr unsigned threads = 256;
    check(cudaSetDevice(device_));
    const DeviceArray device_x = upload(x), device_y = upload(y);
    axpy_kernel<<<(x.size() + threads - 1) / threads, threads>>>(x.size(), a, device_x.get(), device_y.get());
    check(cudaGetLastError());
    check(cudaMemcpy(y.data(), device_y.get(), y.size() * sizeof(float), cudaMemcpyDeviceToHost));
}

}  // namespace saxpy

// The half that needs CUDA. It includes none of CUDA's headers, so every platform can read it.
#pragma once

#include <mutex>
#include <stdexcept>

#include "executor.hpp"

namespace saxpy {

class CudaExecutor final : public Executor {
public:
    explicit CudaExecutor(int device);
    CudaExecutor(const CudaExecutor&) = delete;
    ~CudaExecutor() override;

    std::string name() const override;

    /// Returns how many GPUs there are. Being noexcept, its stub returns zero to C++ where another would throw.
    static int device_count() noexcept;

    /// Returns how many executors use a device.
    static unsigned users_of(int device) {
        if (device < 0 || device >= max_devices) throw std::out_of_range("no such device");
        const std::lock_guard<std::mutex> lock(mutexes_[device]);
        return users_[device];
    }

private:
    void run_axpy(float a, const std::vector<float>& x, std::vector<float>& y) const override;

    static constexpr int max_devices = 64;
    static std::mutex mutexes_[max_devices];
    static unsigned users_[max_devices];
    int device_;
};

}  // namespace saxpy

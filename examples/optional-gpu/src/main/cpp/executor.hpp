// The half that is always real.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace saxpy {

/// Somewhere to run kernels.
class Executor {
public:
    virtual ~Executor();
    virtual std::string name() const = 0;

    /// Returns a x + y.
    std::vector<float> axpy(float a, const std::vector<float>& x, const std::vector<float>& y) const;

private:
    virtual void run_axpy(float a, const std::vector<float>& x, std::vector<float>& y) const = 0;
};

class CpuExecutor final : public Executor {
public:
    std::string name() const override;

private:
    void run_axpy(float a, const std::vector<float>& x, std::vector<float>& y) const override;
};

/// Returns the first GPU, or the CPU if there is none.
std::shared_ptr<Executor> best_executor();

}  // namespace saxpy

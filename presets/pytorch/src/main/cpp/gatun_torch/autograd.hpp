// What C++ does with templates over its own types, for Java's.
#pragma once

#include <ATen/autocast_mode.h>
#include <torch/autograd.h>

namespace gatun_torch {

/// An operation with a gradient of its own. One object may serve many calls, so keep their state in the context.
class AutogradFunction : public std::enable_shared_from_this<AutogradFunction> {
public:
    virtual ~AutogradFunction() = default;
    virtual std::vector<at::Tensor> forward(torch::autograd::AutogradContext& context, std::vector<at::Tensor> inputs) = 0;
    /// Returns a gradient for each input, or an undefined tensor where it has none.
    virtual std::vector<at::Tensor> backward(torch::autograd::AutogradContext& context, std::vector<at::Tensor> gradients) = 0;
    std::vector<at::Tensor> apply(const std::vector<at::Tensor>& inputs);
};

namespace detail {

struct JavaFunction : torch::autograd::Function<JavaFunction> {
    struct Holder : torch::CustomClassHolder {
        std::shared_ptr<AutogradFunction> function;
    };

    static auto forward(torch::autograd::AutogradContext* context, at::TensorList inputs, std::shared_ptr<AutogradFunction> function) {
        auto holder = c10::make_intrusive<Holder>();
        holder->function = function;
        context->saved_data["gatun.function"] = c10::IValue::make_capsule(holder);
        return function->forward(*context, inputs.vec());
    }

    static std::vector<at::Tensor> backward(torch::autograd::AutogradContext* context, std::vector<at::Tensor> gradients) {
        auto holder = c10::static_intrusive_pointer_cast<Holder>(context->saved_data["gatun.function"].toCapsule());
        gradients = holder->function->backward(*context, std::move(gradients));
        gradients.emplace_back();  // for the argument that is the function
        return gradients;
    }
};

}  // namespace detail

inline std::vector<at::Tensor> AutogradFunction::apply(const std::vector<at::Tensor>& inputs) {
    return detail::JavaFunction::apply(at::TensorList(inputs), shared_from_this());
}

/// Mixed precision on this thread until it is closed, as with Python's torch.autocast.
class AutocastGuard {
    c10::DeviceType device;
    bool was_enabled = at::autocast::is_autocast_enabled(device);
    at::ScalarType earlier = at::autocast::get_autocast_dtype(device);

public:
    explicit AutocastGuard(c10::DeviceType device, std::optional<at::ScalarType> dtype = {}) : device(device) {
        at::autocast::set_autocast_dtype(device, dtype.value_or(earlier));
        at::autocast::set_autocast_enabled(device, true);
        at::autocast::increment_nesting();
    }
    AutocastGuard(const AutocastGuard&) = delete;
    ~AutocastGuard() {
        if (at::autocast::decrement_nesting() == 0) at::autocast::clear_cache();
        at::autocast::set_autocast_enabled(device, was_enabled);
        at::autocast::set_autocast_dtype(device, earlier);
    }
};

}  // namespace gatun_torch

#pragma once

#include <c10/core/impl/VirtualGuardImpl.h>
#include <torch/types.h>

namespace gatun_torch {

// These stand in for at::tensor, which refuses options that require a gradient.
#define GATUN_TENSOR_OF(T)                                                                                       \
    inline at::Tensor tensor(T values, const c10::TensorOptions& options) {                                      \
        return at::tensor(values, options.requires_grad(std::nullopt)).requires_grad_(options.requires_grad()); \
    }
GATUN_TENSOR_OF(float) GATUN_TENSOR_OF(c10::ArrayRef<float>)
GATUN_TENSOR_OF(double) GATUN_TENSOR_OF(c10::ArrayRef<double>)
#undef GATUN_TENSOR_OF

/// Calls the function when the tensor's storage is freed, which is after its last view and its last use by autograd.
inline void when_freed(const at::Tensor& tensor, std::function<void()> action) {
    struct Context {
        std::function<void()> action;
        at::DataPtr memory;
        ~Context() { memory.clear(), action(); }
    };
    c10::StorageImpl& storage = *tensor.storage().unsafeGetStorageImpl();
    void* data = storage.mutable_data();
    auto* context = new Context{std::move(action), {}};
    context->memory = storage.set_data_ptr({data, context, [](void* each) { delete static_cast<Context*>(each); }, storage.device()});
}

/// Makes a stream on a device, such as a CUDA stream, for a StreamGuard. A lower number is a higher priority.
inline c10::Stream new_stream(c10::Device device, int priority = 0) {
    return c10::impl::VirtualGuardImpl(device.type()).getNewStream(device, priority);
}

}  // namespace gatun_torch

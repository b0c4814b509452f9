package dev.gatun.pytorch.presets;

import dev.gatun.openblas.presets.openblas;
import dev.gatun.runtime.annotation.AfterCall;
import dev.gatun.runtime.annotation.Borrows;
import dev.gatun.runtime.annotation.Deprecates;
import dev.gatun.runtime.annotation.Instantiate;
import dev.gatun.runtime.annotation.Internal;
import dev.gatun.runtime.annotation.Mixin;
import dev.gatun.runtime.annotation.Omits;
import dev.gatun.runtime.annotation.PreferredNamespace;
import dev.gatun.runtime.annotation.ReturnsArgument;
import dev.gatun.runtime.annotation.SmartPointer;
import dev.gatun.runtime.annotation.ThreadBound;
import dev.gatun.runtime.annotation.Varargs;
import java.util.Collections;
import java.util.List;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about libtorch. Programs use {@code dev.gatun.pytorch.global.torch}. */
@Properties(
        target = "dev.gatun.pytorch",
        global = "dev.gatun.pytorch.global.torch",
        value = {
            @Platform(
                    library = "pytorch",
                    // Those of ATen and c10 add nothing to include, but put their folders among those that are bound.
                    include = {
                        "<torch/torch.h>",
                        "<torch/script.h>",
                        "<ATen/ATen.h>",
                        "<c10/core/Device.h>",
                        "<c10/util/ArrayRef.h>",
                        "<torch/csrc/inductor/aoti_package/model_package_loader.h>",
                        "<torch/csrc/inductor/aoti_runner/model_container_runner_cpu.h>",
                        "<gatun_torch/autograd.hpp>",
                        "<gatun_torch/data.hpp>",
                        "<gatun_torch/tensors.hpp>"
                    },
                    includepath = "src/main/cpp",
                    // PyTorch keeps the ids that it makes from function names inside its own libraries.
                    define = "GATUN_ANY_COMPILER",
                    // The C interface between a compiled model and PyTorch.
                    exclude = {"aoti_runtime/interface.h", "aoti_torch/proxy_executor.h"},
                    link = {"c10", "torch_cpu", "torch"}),
            // The last is only opened when it is first needed.
            @Platform(
                    value = "linux-x86_64",
                    extension = "-cuda",
                    link = {"c10", "torch_cpu", "torch", "torch_cuda_linalg"})
        })
@Borrows(openblas.class)
// After PyTorch's own internals come copies of other libraries, and thousands of interned names.
@Internal({"native", "_ops", "detail", "impl", "ska", "ska_ordered", "caffe2", "strong", "aten", "attr", "prim", "onnx"
})
// torch::ones is at::ones with autograd, so the one in torch is ones, and the other at_ones.
@PreferredNamespace("torch")
@SmartPointer(value = "c10::intrusive_ptr", retain = "reclaim_copy")
@SmartPointer({"c10::Type::SingletonOrSharedTypePtr", "c10::SingletonTypePtr"})
// Their destructors restore a setting of the thread that made them.
@ThreadBound({
    "c10::AutoGradMode",
    "c10::AutoFwGradMode",
    "c10::InferenceMode",
    "c10::DeviceGuard",
    "c10::OptionalDeviceGuard",
    "c10::StreamGuard",
    "c10::OptionalStreamGuard",
    "c10::MultiStreamGuard",
    "at::AutoDispatchBelowAutograd",
    "at::AutoDispatchBelowADInplaceOrView",
    "at::AutoDispatchSkipFunctionalize",
    "at::AutoNonVariableTypeMode",
    "at::NoNamesGuard",
    "at::NoTF32Guard",
    "at::RecordFunctionGuard",
    "at::ThreadLocalStateGuard",
    "torch::autograd::DetectAnomalyGuard",
    "torch::jit::GraphOptimizerEnabledGuard",
    "gatun_torch::AutocastGuard"
})
// Calls of templates that take anything.
@Instantiate({
    "torch::nn::Linear(int64_t, int64_t)",
    "torch::nn::Embedding(int64_t, int64_t)",
    "torch::nn::Conv2d(int64_t, int64_t, int64_t)",
    "torch::nn::BatchNorm2d(int64_t)",
    "torch::nn::Dropout(double)",
    "c10::TensorOptions(const c10::Device&)",
    "c10::TensorOptions(c10::DeviceType)",
    "c10::TensorOptions::device(c10::DeviceType)",
    "at::Tensor::register_hook(std::function<at::Tensor(at::Tensor)>)",
    "c10::Dict<c10::IValue, c10::IValue>::insert(const c10::IValue&, const c10::IValue&)",
    "c10::Dict<c10::IValue, c10::IValue>::insert_or_assign(const c10::IValue&, const c10::IValue&)",
    "c10::Dict<std::string, at::Tensor>",
    // These are in internal namespaces, and so would be unbound or have few members.
    "caffe2::operator<<(std::ostream&, caffe2::TypeMeta)",
    "c10::Dict<c10::IValue, c10::IValue>::iterator",
    "c10::Dict<c10::IValue, c10::IValue>::iterator::value_type",
    "c10::Dict<std::string, at::Tensor>::iterator",
    "c10::Dict<std::string, at::Tensor>::iterator::value_type",
    "c10::Dict<std::string, at::Tensor>::insert(const std::string&, const at::Tensor&)",
    "c10::Dict<std::string, at::Tensor>::insert_or_assign(const std::string&, const at::Tensor&)"
})
@Mixin(into = "Tensor", value = "dev.gatun.pytorch.helper.TensorMethods")
@Mixin(into = "torch", value = "dev.gatun.pytorch.helper.TorchFunctions")
// TensorMethods has it.
@Omits("Tensor.put(Tensor)")
@Varargs("*long[])")
@ReturnsArgument("NnModule.register_module(*, NnModule)")
@AfterCall(methods = "torch.from_blob(*", value = "dev.gatun.pytorch.helper.TorchFunctions.$keepBlob")
@Deprecates(value = "structured_*", because = "It is a kernel of PyTorch's own.")
public class torch implements InfoMapper {
    private static final List<String> ELEMENTS =
            List.of("bool", "int8_t", "uint8_t", "int16_t", "int32_t", "int64_t", "float", "double");

    private static final List<String> NARROW_NUMBERS =
            List.of("signed char", "unsigned char", "short", "unsigned short", "int", "unsigned int", "float");

    private static final List<String> SAVED = List.of(
            "at::Tensor", "std::vector<at::Tensor>", "std::shared_ptr<torch::nn::Module>", "torch::optim::Optimizer");

    /** An IValue holds a {@code size_t} only where that is the same type as {@code uint64_t}, which on macOS it is not. */
    private static final List<String> WITH_SIZES = List.of(
            "c10::ArrayRef<std::size_t>",
            "const std::tuple<std::string, std::size_t, std::size_t>&",
            "const std::vector<std::optional<std::size_t>>&",
            "const std::vector<std::size_t>&",
            "std::optional<std::size_t>",
            "std::optional<std::tuple<std::string, std::size_t, std::size_t>>",
            "std::optional<std::vector<std::optional<std::size_t>>>",
            "std::optional<std::vector<std::size_t>>",
            "std::tuple<std::string, std::size_t, std::size_t>&&",
            "std::optional<torch::data::samplers::BatchSize>",
            "std::unordered_map<std::string, std::size_t>",
            "std::vector<std::optional<std::size_t>>&&",
            "std::vector<std::size_t>&&");

    @Override
    public void map(InfoMap infoMap) {
        keepToPortableIntegers(infoMap);
        infoMap.put(new Info("at::Tensor").pointerTypes("Tensor"))
                .put(new Info("torch::dynamo", "c10::_keys").skip())
                // Templates that would be instantiated for hundreds of types, and that no program calls.
                .put(new Info(
                                "at::IterArgs",
                                "at::_sum_to<>",
                                "c10::BoxedKernel::makeFromFunctor",
                                "c10::CppTypeToScalarType",
                                "c10::DynamicTypeTrait",
                                "c10::KernelFunction::makeFromBoxedFunctor",
                                "c10::Registerer",
                                "c10::Registry",
                                "c10::TensorImpl::Resize",
                                "c10::get_channels_last_strides_2d<>",
                                "c10::get_channels_last_strides_3d<>",
                                "c10::is_channels_last_strides_2d<>",
                                "c10::is_channels_last_strides_2d_s4",
                                "c10::is_channels_last_strides_3d<>",
                                "c10::is_channels_last_strides_3d_s5",
                                "c10::makeArrayRef",
                                "c10::operator!=<>",
                                "c10::operator==<>",
                                "std::reverse_iterator",
                                "torch::CppFunction::makeFromBoxedFunctor",
                                "torch::nn::NamedAnyModule")
                        .skip())
                // Abstract, but not for Java to implement.
                .put(new Info("at::meta", "torch::nn::Cloneable").purify());

        // from_blob keeps its memory alive by itself, and when_freed takes a deleter.
        infoMap.put(new Info("at::from_blob").skip());
        for (String strides : List.of("", "c10::ArrayRef<std::int64_t>, ")) {
            infoMap.put(new Info("torch::from_blob(void*, c10::ArrayRef<std::int64_t>, " + strides
                            + "const std::function<void(void*)>&, const c10::TensorOptions&)")
                    .skip());
        }
        // A Scalar holds a long or a double, to which Java widens. Each of these would add thousands of overloads.
        for (String narrow : NARROW_NUMBERS) {
            infoMap.put(new Info("c10::Scalar::Scalar(" + narrow + ")").skip());
        }
        for (String values : List.of("float", "double", "c10::ArrayRef<float>", "c10::ArrayRef<double>")) {
            infoMap.put(new Info("at::tensor(" + values + ", const c10::TensorOptions&)").skip());
        }
        infoMap.put(new Info("torch::nn::AnyModule::forward").javaNames("forward"));
        for (int count = 1; count <= 4; count++) {
            String inputs = "::forward(" + String.join(", ", Collections.nCopies(count, "const at::Tensor&")) + ")";
            infoMap.put(new Info("torch::nn::SequentialImpl" + inputs, "torch::nn::AnyModule" + inputs).define());
        }
        for (String element : ELEMENTS) {
            infoMap.put(new Info("at::Tensor::item<" + element + ">", "at::TensorBase::data_ptr<" + element + ">")
                    .define());
        }
        for (String saved : SAVED) {
            String loaded = saved.startsWith("std::shared_ptr") ? "const " + saved : saved;
            infoMap.put(new Info(
                            "torch::save(const " + saved + "&, const std::string&)",
                            "torch::load(" + loaded + "&, const std::string&)")
                    .define());
        }
    }

    /** PyTorch declares more for the 64-bit integers that each platform tells apart. A Java {@code long} needs none of it. */
    private static void keepToPortableIntegers(InfoMap infoMap) {
        infoMap.put(new Info(
                        "c10::Scalar::Scalar(long)",
                        "c10::Scalar::Scalar(long long)",
                        "c10::IValue::to<std::size_t>() const &",
                        "c10::detail::_guarded_unsigned_long_unique_dummy",
                        "torch::jit::pack(std::vector<c10::IValue>&, std::tuple<std::string, std::size_t, std::size_t>&&)")
                .skip());
        WITH_SIZES.forEach(type -> infoMap.put(new Info("c10::IValue::IValue(" + type + ")").skip()));
        for (String operator : "+ - * / % == != < <= > >=".split(" ", -1)) {
            String name = "c10::operator" + operator;
            infoMap.put(new Info(name + "(const c10::SymInt&, std::size_t)", name + "(std::size_t, const c10::SymInt&)")
                    .skip());
        }
        // Linux's library exports these for unsigned long, which could as well be size_t.
        infoMap.put(new Info(
                        "at::TensorBase::data_ptr<uint64_t>",
                        "at::TensorBase::mutable_data_ptr<uint64_t>",
                        "at::TensorBase::const_data_ptr<uint64_t>",
                        "at::TensorBase::const_data_ptr<const uint64_t>")
                .define());
    }
}

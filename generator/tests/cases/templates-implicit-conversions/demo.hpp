#pragma once
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace nd {
enum class DType { Float, Long };
enum class Layout { Strided, Sparse };

class Scalar {
public:
    Scalar(int v) : text("int " + std::to_string(v)) {}
    Scalar(std::int64_t v) : text("long " + std::to_string(v)) {}
    Scalar(double v) : text("double " + std::to_string(static_cast<int>(v * 10))) {}
    Scalar(bool v) : text(v ? "yes" : "no") {}
    std::string text;
};

struct Device {
    Device(const std::string& n) : name(n) {}
    std::string name;
};

struct Options {
    Options() = default;
    Options(DType d) : text(d == DType::Long ? "long" : "float") {}
    template <typename T, typename = std::enable_if_t<std::is_same_v<std::decay_t<T>, Layout>>>
    Options(T&& layout) : text(layout == Layout::Sparse ? "sparse" : "strided") {}
    std::string text = "default";
};

struct Strict {
    explicit Strict(int) {}
};

template <typename T>
class ArrayRef {
public:
    ArrayRef(const T* first, std::size_t count) : first_(first), count_(count) {}
    ArrayRef(const T& one) : first_(&one), count_(1) {}
    ArrayRef(std::initializer_list<T> list) : first_(std::data(list)), count_(list.size()) {}
    template <typename A>
    ArrayRef(const std::vector<T, A>& v) : first_(v.data()), count_(v.size()) {}
    const T* data() const { return first_; }
    std::size_t size() const { return count_; }

private:
    const T* first_;
    std::size_t count_;
};
using Sizes = ArrayRef<std::int64_t>;

template <typename T>
struct OptionalArrayRef {
    OptionalArrayRef(std::nullopt_t) {}
    OptionalArrayRef(ArrayRef<T> v) : count(static_cast<int>(v.size())) {}
    int count = -1;
};

struct Tensor {
    std::string assign(const Scalar& v) const { return v.text; }
    std::string operator+(const Scalar& v) const { return "plus " + v.text; }
    std::string operator+(const Tensor&) const { return "plus tensor"; }
};

struct Fill {
    explicit Fill(Scalar v) : text(v.text) {}
    std::string text;
};

inline std::string clamp(const Scalar& low, const Scalar& high) { return low.text + ", " + high.text; }
inline std::string power(const Scalar& v) { return "scalar " + v.text; }
inline std::string power(double) { return "exact"; }
inline std::string limit_to(const std::optional<Scalar>& v) { return v ? v->text : "none"; }
inline std::string move_to(Device d) { return d.name; }
inline std::string zeros(Sizes sizes, Options o = {}) { return std::to_string(sizes.size()) + " " + o.text; }
inline std::string full(Sizes sizes, const Scalar& v, const Options& o) { return zeros(sizes, o) + " " + v.text; }
inline int reduce(OptionalArrayRef<std::int64_t> dims) { return dims.count; }
inline int maybe_dims(std::optional<Sizes> dims) { return dims ? static_cast<int>(dims->size()) : -1; }
inline int strict(Strict) { return 1; }
inline int update(Scalar&) { return 1; }
inline double convolve(ArrayRef<double> x, ArrayRef<float> y, ArrayRef<double> z) {
    return x.data()[0] * y.data()[0] + z.data()[z.size() - 1];
}
inline std::string first_name(ArrayRef<std::string> names) { return names.data()[0]; }
}  // namespace nd

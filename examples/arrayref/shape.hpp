#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace nd {

/// Elements that something else owns.
template <typename T>
class ArrayRef {
public:
    ArrayRef(const T* data, std::size_t size) : data_(data), size_(size) {}

    /// Views a vector, whatever its allocator.
    template <typename A>
    ArrayRef(const std::vector<T, A>& vector) : data_(vector.data()), size_(vector.size()) {}

    const T* data() const { return data_; }
    std::size_t size() const { return size_; }
    const T& operator[](std::size_t i) const { return data_[i]; }

private:
    const T* data_;
    std::size_t size_;
};

/// Returns how many elements an array of this shape has.
inline std::int64_t element_count(ArrayRef<std::int64_t> shape) {
    std::int64_t count = 1;
    for (std::size_t i = 0; i < shape.size(); i++) {
        if (shape[i] < 0) throw std::invalid_argument("a dimension is negative");
        count *= shape[i];
    }
    return count;
}

/// Returns how far apart neighbours lie along each dimension.
inline std::vector<std::int64_t> strides(ArrayRef<std::int64_t> shape) {
    std::vector<std::int64_t> result(shape.size(), 1);
    for (std::size_t i = shape.size(); i-- > 1;) result[i - 1] = result[i] * shape[i];
    return result;
}

}  // namespace nd

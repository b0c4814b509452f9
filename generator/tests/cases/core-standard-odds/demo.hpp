#pragma once

#include <cstddef>
#include <mutex>
#include <vector>

namespace io {

// The standard's class of nearly this name is bound too, and yields.
struct Mutex {
    std::mutex inner;
};

inline std::vector<std::byte> invert(std::vector<std::byte> bytes) {
    for (std::byte& b : bytes) b = ~b;
    return bytes;
}

inline int twice(int (*step)(int) noexcept, int value) { return step(step(value)); }

}  // namespace io

// What the definitions in a stub library do in place of the real ones.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <type_traits>

namespace gatun {

// The runtime knows this type by its name, and turns it into NativeUnavailableException.
struct Unavailable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

namespace stub {

template <class T>
using Id = T;

[[noreturn]] static inline void refuse(const char* message) { throw Unavailable(message); }

// For a function that may not throw, and has nothing that it could return.
[[noreturn]] static inline void give_up(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    std::abort();
}

template <class Declared>
static std::remove_cv_t<Declared> result(long long value, const char* message) {
    using T = std::remove_cv_t<Declared>;
    if constexpr (std::is_void_v<T>) {
        return;
    } else if constexpr (std::is_same_v<T, bool>) {
        return false;
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        return static_cast<T>(value);
    } else if constexpr (std::is_same_v<T, const char*>) {
        return message;
    } else if constexpr (std::is_nothrow_default_constructible_v<T>) {
        return T();
    } else {
        give_up(message);
    }
}

}  // namespace stub
}  // namespace gatun

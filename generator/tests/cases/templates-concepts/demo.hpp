#pragma once
#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace num {
template <typename T>
concept Number = std::integral<T> || std::floating_point<T>;

template <Number T>
class Counter {
public:
    explicit Counter(T start) : value_(start) {}
    Counter(T whole, T parts) requires std::floating_point<T> : value_(whole / parts) {}
    T value() const { return value_; }
    bool odd() const requires std::integral<T> { return value_ % 2; }
    std::string kind() const requires std::integral<T> { return "whole"; }
    std::string kind() const requires std::floating_point<T> { return "real"; }
    auto operator<=>(const Counter&) const = default;

private:
    T value_;
};
using Steps = Counter<int>;
using Distance = Counter<double>;

template <typename T>
struct Traits {
    std::string name() const { return "other"; }
};
template <std::integral T>
struct Traits<T> {
    int bits() const { return 8 * sizeof(T); }
};
template <typename T>
struct Traits<T*> {
    bool pointer() const { return true; }
};
using ShortTraits = Traits<short>;
using TextTraits = Traits<std::string>;
using AddressTraits = Traits<int*>;

template <std::integral T>
T parity(const std::vector<T>& values) { T p{}; for (T v : values) p ^= v; return p; }
template <Number T>
T last(std::span<const T> values) { return values.back(); }
inline std::vector<int> wholes() { return {1, 2, 7}; }
inline std::vector<double> reals() { return {0.5}; }
inline double first(std::span<const double> values) { return values.front(); }
inline int corners(std::span<const int, 2> pair) { return pair[0] + pair[1]; }
inline void zero_all(std::span<int> values) { for (int& v : values) v = 0; }

class Amount {
public:
    template <std::integral T>
    Amount(T) : kind_("integer of " + std::to_string(sizeof(T))) {}
    explicit(true) Amount(const char* text) : kind_(text) {}
    const std::string& kind() const { return kind_; }

private:
    std::string kind_;
};

inline int abbreviated(std::integral auto n) { return n; }
consteval int at_compile_time(int n) { return n * n; }
constexpr int kNine = at_compile_time(3);
constinit inline int ticks = 4;

struct Span2 {
    int from = 1;
    [[no_unique_address]] std::allocator<int> unused;
    [[nodiscard]] int next() const { return from + 1; }
    [[deprecated("use next")]] int after() const { return next(); }
};
}  // namespace num

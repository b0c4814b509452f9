#pragma once
#include <string>
#include <vector>

#define LAB_SECRET 1
#define LAB_PUBLIC 2

namespace lab {
template <typename T>
class Stack {
public:
    void push(const T& v) { items_.push_back(v); }
    T pop() { T v = items_.back(); items_.pop_back(); return v; }

private:
    std::vector<T> items_;
};

template <typename T>
struct Unused { T value; };

struct Cell {
    template <typename T>
    T item() const { return static_cast<T>(value); }
    template <typename T>
    void store(T v) { value = v; }
    template <typename T>
    static int size_of() { return sizeof(T); }
    template <typename T = int>
    T rounded() const { return static_cast<T>(value + 0.5); }
    void reset() { value = 0; }
    void reset(double v) { value = v; }
    double value = 2.5;
    int raw = 0;
};
template int Cell::size_of<short>();

template <typename T>
T twice(T v) { return v + v; }
template <>
inline std::string twice<std::string>(std::string v) { return v + "," + v; }
template <typename... Args>
int count(Args...) { return sizeof...(Args); }
template <typename T>
T make() { return T{}; }
template <int N>
int scaled(int v) { return N * v; }
template int scaled<3>(int);

template <typename T>
struct Gauge {
    T read() const;
};
extern template struct Gauge<int>;
template <typename T>
T negate(T v);
extern template short negate<short>(short);

inline void dangerous() {}
struct Internal { int x; };
inline int inspect(const Internal& i) { return i.x; }
namespace detail {
struct Helper {};
inline int help() { return 1; }
}  // namespace detail

// Each instance names a deeper one, without end.
template <typename T>
struct Nest {
    T inner{};
    Nest<Nest<T>> wrapped() const { return {*this}; }
};
inline Nest<int> nest(int v) { return {v}; }

template <int N>
struct Level {
    int depth() const { return N; }
    Level<N + 1> next() const { return {}; }
};
inline Level<0> ground() { return {}; }
}  // namespace lab

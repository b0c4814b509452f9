#pragma once
#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace ml {
template <typename T>
struct Matrix {
    T corner{};

    Matrix() = default;
    explicit Matrix(T c) : corner(c) {}
    template <typename U>
    explicit Matrix(const Matrix<U>& other) : corner(static_cast<T>(other.corner)) {}

    template <typename U>
    auto operator*(const Matrix<U>& o) const -> Matrix<decltype(T() * U())> { return Matrix<decltype(T() * U())>(corner * o.corner); }
    template <typename U>
    bool operator==(const Matrix<U>& o) const { return corner == o.corner; }
    template <typename U>
    void copy_to(Matrix<U>* out) const { out->corner = static_cast<U>(corner); }
    template <typename U>
    static Matrix from(const std::vector<U>& values) { return Matrix(static_cast<T>(values.at(0))); }
    template <typename U = T, std::enable_if_t<std::is_floating_point_v<U>, int> = 0>
    T inverse() const { return 1 / corner; }
    template <typename U>
    friend U trace(const Matrix<U>& m);
    template <typename U>
    T scaled(const std::vector<U>& by, int times = 2) const { return corner * static_cast<T>(by[0]) * times; }
};
template <typename U>
U trace(const Matrix<U>& m) { return m.corner; }

using MatrixI = Matrix<int>;
using MatrixD = Matrix<double>;

template <typename A, typename B>
std::pair<A, B> corners(const Matrix<A>& x, const Matrix<B>& y) { return {x.corner, y.corner}; }
template <typename T>
void set_corner(Matrix<T>& m, T value) { m.corner = value; }
template <typename T>
std::vector<T> flatten(const Matrix<T>& m) { return {m.corner}; }
template <typename T, std::size_t N>
T last_of(const std::array<T, N>& values) { return values[N - 1]; }
template <typename K, typename V>
V lookup(const std::map<K, V>& table, const K& key) { return table.at(key); }
template <typename T>
T unwrap(const std::shared_ptr<Matrix<T>>& m) { return m->corner; }
template <typename T>
T or_zero(const std::optional<Matrix<T>>& m) { return m ? m->corner : T(); }
template <typename... Ts>
int arity(const std::tuple<Ts...>&) { return sizeof...(Ts); }

template <typename T>
std::string kind(const std::vector<T>&) { return "template"; }
inline std::string kind(const std::vector<int>&) { return "plain"; }

inline std::array<short, 2> shape() { return {2, 3}; }
inline std::map<std::string, float> weights() { return {{"bias", 0.5f}}; }
inline std::tuple<int, bool, float> state() { return {}; }
inline std::shared_ptr<MatrixD> shared_matrix() { return std::make_shared<MatrixD>(4); }
inline std::optional<MatrixI> maybe_matrix() { return MatrixI(5); }

// A constructor on a bare T.
struct Any {
    template <typename T>
    explicit Any(T) : size(sizeof(T)), floating(std::is_floating_point_v<T>) {}
    int size;
    bool floating;
};
struct Forwarded {
    template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<std::decay_t<T>>>>
    Forwarded(T&& v, const std::string& unit) : text(std::to_string(static_cast<int>(v)) + unit) {}
    std::string text;
};
}  // namespace ml

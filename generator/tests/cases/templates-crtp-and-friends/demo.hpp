#pragma once
#include <cstddef>
#include <ostream>
#include <string>
#include <utility>

namespace geo {
template <typename Derived>
class Shape {
public:
    double doubled_area() const { return 2 * self().area(); }
    Derived& named(const std::string& name) { name_ = name; return static_cast<Derived&>(*this); }
    Derived copy() const { return self(); }
    const std::string& name() const { return name_; }
    // Only a circle has what this needs.
    double diameter() const { return 2 * self().radius; }
    friend bool operator<(const Derived& x, const Derived& y) { return x.area() < y.area(); }

protected:
    Shape() = default;
    ~Shape() = default;

private:
    const Derived& self() const { return static_cast<const Derived&>(*this); }
    std::string name_;
};

struct Square final : Shape<Square> {
    explicit Square(double s) : side(s) {}
    double area() const { return side * side; }
    double side;
};

struct Circle final : Shape<Circle> {
    explicit Circle(double r) : radius(r) {}
    double area() const { return 3 * radius * radius; }
    double radius;
};

template <typename D>
double half_area(const Shape<D>& shape) { return shape.doubled_area() / 4; }

template <typename T>
struct Singleton {
    static T& instance() { static T only; return only; }
};
class Registry : public Singleton<Registry> {
    friend struct Singleton<Registry>;
    Registry() = default;

public:
    int entries = 0;
};

template <typename T, std::size_t N>
struct Vec {
    using value_type = T;
    static constexpr std::size_t kSize = N;
    enum class Axis { X, Y };
    enum { kBytes = sizeof(T) * N };
    struct Range {
        T low, high;
        T extent() const { return high - low; }
    };
    static inline int made = 0;

    static Vec filled(T v) { Vec r{}; for (T& c : r.cells) c = v; ++made; return r; }
    T& operator[](std::size_t i) { return cells[i]; }
    value_type along(Axis axis) const { return cells[static_cast<int>(axis)]; }
    Range range() const { return {cells[0], cells[N - 1]}; }
    auto sum() const { T s{}; for (T c : cells) s += c; return s; }
    T z() const { static_assert(N >= 3, "needs three dimensions"); return cells[2]; }
    Vec operator%(T n) const { Vec r = *this; for (T& c : r.cells) c %= n; return r; }

    friend Vec operator+(Vec x, const Vec& y) { for (std::size_t i = 0; i < N; i++) x.cells[i] += y.cells[i]; return x; }
    friend Vec operator*(T k, Vec v) { for (T& c : v.cells) c *= k; return v; }
    friend T dot(const Vec& x, const Vec& y) { return x.cells[0] * y.cells[0] + x.cells[1] * y.cells[1]; }
    friend std::ostream& operator<<(std::ostream& out, const Vec& v) { return out << "vec" << N << ' ' << v.sum(); }

    T cells[N];
};
template <typename T, std::size_t N>
bool operator==(const Vec<T, N>& x, const Vec<T, N>& y) { return x.sum() == y.sum(); }
template <typename T, std::size_t N>
Vec<T, N> operator-(Vec<T, N> x) { return T(-1) * x; }

using Vec2i = Vec<int, 2>;
using Vec3f = Vec<float, 3>;

template <typename Base>
struct Tagged : Base {
    using Base::Base;
    int tag = 5;
};
struct Label {
    explicit Label(std::string t) : text(std::move(t)) {}
    std::string text;
};
using TaggedText = Tagged<Label>;
}  // namespace geo

#pragma once
#include <compare>
#include <map>
#include <ostream>
#include <string>

namespace bits {
struct Mask {
    explicit Mask(unsigned v) : value(v) {}
    Mask operator&(Mask o) const { return Mask(value & o.value); }
    Mask operator|(Mask o) const { return Mask(value | o.value); }
    Mask operator^(Mask o) const { return Mask(value ^ o.value); }
    Mask operator~() const { return Mask(~value & 0xff); }
    bool operator!() const { return value == 0; }
    Mask operator<<(int n) const { return Mask(value << n); }
    Mask operator>>(int n) const { return Mask(value >> n); }
    Mask& operator&=(Mask o) { value &= o.value; return *this; }
    Mask& operator|=(Mask o) { value |= o.value; return *this; }
    Mask& operator^=(Mask o) { value ^= o.value; return *this; }
    Mask& operator<<=(int n) { value <<= n; return *this; }
    Mask& operator>>=(int n) { value >>= n; return *this; }
    unsigned value;
};

struct Flag {
    bool on = false;
    Flag operator~() const { return Flag{!on}; }
};

struct Meters {
    explicit Meters(int v) : value(v) {}
    int value;
    friend bool operator==(const Meters&, const Meters&) = default;
    friend auto operator<=>(const Meters&, const Meters&) = default;
    friend Meters operator-(const Meters& m) { return Meters(-m.value); }
    friend int twice(const Meters& m) { return 2 * m.value; }
};
inline Meters& operator-=(Meters& x, const Meters& y) { x.value -= y.value; return x; }
inline Meters& operator/=(Meters& x, int n) { x.value /= n; return x; }
inline Meters& operator%=(Meters& x, int n) { x.value %= n; return x; }
inline Meters& operator++(Meters& x) { ++x.value; return x; }
inline Meters operator+(Meters x, const Meters& y) { return Meters(x.value + y.value); }
inline bool operator>(const Meters& x, int y) { return x.value > y; }
inline bool operator<=(const Meters& x, int y) { return x.value <= y; }
inline std::ostream& operator<<(std::ostream& out, const Meters& m) { return out << m.value << " m"; }

struct Height : Meters {
    using Meters::Meters;
};

struct Feet {
    int value = 10;
    operator Meters() const { return Meters(value * 3 / 10); }
    explicit operator std::string() const { return std::to_string(value) + " ft"; }
    explicit operator float() const { return 0.5f; }
    std::partial_ordering operator<=>(double other) const { return value <=> other; }
};

// A stream of the library's own: its << is an operator like any other.
class Log {
public:
    Log& operator<<(int n) { text += std::to_string(n); return *this; }
    Log& operator<<(const std::string& s) { text += s; return *this; }
    std::string text;
};
inline Log& operator<<(Log& log, const Meters& m) { return log << m.value << std::string("m"); }

class Table {
public:
    std::string& operator[](const std::string& key) { return names_[key]; }
    Meters& operator[](int) { return length_; }
    int operator()() const { return static_cast<int>(names_.size()); }

private:
    std::map<std::string, std::string> names_;
    Meters length_{1};
};

struct Squares {
    int operator[](int i) const { return i * i; }
};
}  // namespace bits

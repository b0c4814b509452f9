#pragma once
#include <ostream>
#include <string>
#include <vector>

struct Body : std::string {
    int parts = 1;
};

template <class Vector> void odd_numbers(int below, Vector* out) {
    for (int i = 1; i < below; i += 2) out->push_back(i);
}

class Log {
    std::ostream* out = nullptr;

public:
    void set_stream(std::ostream* stream) { out = stream; }
    bool say(const std::string& line) { return out && *out << line; }
};

struct Ship {
    int beam = 0;
};
inline bool widest(const Ship*& found) {
    static const Ship only{32};
    return found = &only;
}

struct Stored {
    virtual ~Stored() = default;
};
struct Shape {
    virtual ~Shape() = default;
    virtual int corners() const = 0;
};
template <int N> struct Polygon : Stored, Shape {
    int corners() const override { return N; }
};
using Triangle = Polygon<3>;
using Square = Polygon<4>;
using Pentagon = Polygon<5>;
using Hexagon = Polygon<6>;
inline int insert(int length, const unsigned char* data, const Shape& shape) { return data[length - 1] + shape.corners(); }

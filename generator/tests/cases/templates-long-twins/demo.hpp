#pragma once
#include <cstdint>

// On Linux these are one class to the compiler, and on Windows two.
template <class T> struct Shape {
    Shape(int rank) : rank(rank) {}
    int sum(const Shape& other) const { return rank + other.rank; }
    int rank;
};
using Fixed = Shape<std::int64_t>;
using Native = Shape<long>;

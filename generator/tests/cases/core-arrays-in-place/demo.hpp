#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

struct Floats {
    Floats(const float* first, std::size_t count) : first(first), count(count) {}
    const float* data() const { return first; }
    std::size_t size() const { return count; }

private:
    const float* first;
    std::size_t count;
};

// These write where they promised not to, which reaches Java only if they have its own array.
inline void touch(const float* values) { const_cast<float*>(values)[0] = 1; }
inline void touch_view(Floats values) { const_cast<float*>(values.data())[values.size() - 1] = 1; }
inline void touch_undeclared(const float* values) { const_cast<float*>(values)[0] = 1; }

inline void axpy(int count, double a, const double* x, double* y) {
    for (int i = 0; i < count; i++) y[i] += a * x[i];
}

inline void shift(const int* from, int* to, int count) {
    for (int i = 1; i < count; i++) to[i] = from[i - 1];
}

inline long long mix(int a, const signed char* b, int c, const short* d, const bool* e, const int* f, const std::int64_t* g,
                     const float* h, int& i, int j) {
    return i = a + *b + c + *d + *e + *f + *g + *h + j;
}

inline int total(const std::vector<int>& values, const int* extra) {
    int sum = extra ? *extra : 0;
    for (int value : values) sum += value;
    return sum;
}

inline void fail_after(int* values) {
    values[0] = 7;
    throw std::runtime_error("after");
}

struct Sum {
    Sum(const int* values, int count) : value(values[0] + values[count - 1]) {}
    int plus(const int* values) const { return value + values[0]; }
    int value;
};

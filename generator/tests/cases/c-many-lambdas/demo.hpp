#pragma once

struct Pair {
    double first, second;
};

// Its arguments fill both kinds of register, and spill to the stack.
typedef Pair (*mix_fn)(int a, double b, Pair c, long long d, int e, int f, int g, int h, int i, float j);

inline mix_fn first_one;
inline double mix(mix_fn f) {
    Pair result = f(1, 0.5, {2, 4}, 8, 16, 32, 64, 128, 256, 0.25f);
    return result.first + result.second;
}
inline void ignore(mix_fn) {}
inline void remember(mix_fn f) { first_one = f; }
inline double mix_remembered() { return mix(first_one); }

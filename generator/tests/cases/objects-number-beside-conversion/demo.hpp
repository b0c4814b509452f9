#pragma once

enum class Kind { Whole, Real };
enum class Order { Up, Down };
struct Number {
    Number(long long value) : value(value) {}
    long long value;
};
struct Options {
    Options(Kind kind) : code(static_cast<int>(kind)) {}
    Options(Order order) : code(10 + static_cast<int>(order)) {}
    int code;
};
inline long long range(const Number& end, Options options) { return 100 * end.value + options.code; }

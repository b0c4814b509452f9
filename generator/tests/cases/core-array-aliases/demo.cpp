#include "demo.hpp"

#include <cstdarg>
#include <cstring>
#include <stdexcept>

void scale(float* out, const float* in, int count) {
    for (int i = 0; i < count; i++) out[i] = 2 * in[i];
}
void shift(const int* from, int* to, int count) {
    for (int i = 1; i < count; i++) to[i] = from[i - 1];
}
void exchange(int& a, int& b) { a ^= b, b ^= a, a ^= b; }
bool same(const double* a, const double* b) { return a == b; }
void negate(bool* out, const bool* in) { out[0] = !in[0], out[1] = !in[0]; }
void smear(std::span<const int> from, std::span<int> to) { shift(from.data(), to.data(), static_cast<int>(to.size())); }
int spell(const char* text, char* out) { return out[1] = 0, static_cast<int>(std::strlen(text)); }
int spell_in_place(char* out, const char* text) { return spell(text, out); }
int add_each(int* a, int* b, int* c, int* d, int* e) { return ++*a, ++*b, ++*c, ++*d, ++*e; }
void add_each_of(int count, ...) {
    va_list cells;
    va_start(cells, count);
    while (count--) ++*va_arg(cells, int*);
    va_end(cells);
}
void fail_after(int* values) {
    values[0] = 7;
    throw std::runtime_error("after");
}
void around(int* values, const std::function<void()>& between) { values[0] = 1, between(), values[2] = 3; }

void append(std::string& first, std::string* second) { first += "b", *second += "c"; }

void trade(std::unique_ptr<Crate>& a, std::unique_ptr<Crate>& b) { a.swap(b); }
void renew(std::shared_ptr<Crate>& out, std::shared_ptr<Crate>* again) {
    out = std::make_shared<Crate>();
    (*again)->weight = 9;
}
void count_twice(std::optional<int>& a, std::optional<int>& b) { a = a.value_or(0) + 1, b = b.value_or(0) + 1; }
void mismatched(std::shared_ptr<Crate>&, std::unique_ptr<Crate>&) {}

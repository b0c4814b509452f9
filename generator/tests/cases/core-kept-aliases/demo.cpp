#include "demo.hpp"

int* shift(int* to, const int* from, int count) {
    for (int i = 1; i < count; i++) to[i] = from[i - 1];
    return to;
}
char* spell(const char* text, char* out) { return out[1] = text[0], out[2] = text[1], out; }
void Smearer::shift(const int* from, int* to, int count) { last_ = ::shift(to, from, count); }
bool same_cell(Node** a, Node** b) { return a == b; }

#pragma once

#include <string>

#define ONE(n) inline int number##n() { return n; }
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)
#define HUNDRED(n) TEN(n##0) TEN(n##1) TEN(n##2) TEN(n##3) TEN(n##4) TEN(n##5) TEN(n##6) TEN(n##7) TEN(n##8) TEN(n##9)
HUNDRED(1) HUNDRED(2) HUNDRED(3) HUNDRED(4) HUNDRED(5)

const int LIMIT = 9;
inline int counter = 1;
inline void bump(int by = 1) { counter += by; }

struct Used {
    int value = 3;
};
inline Used* same(Used* Used) { return Used; }
inline std::string same(const std::string& text) { return text; }

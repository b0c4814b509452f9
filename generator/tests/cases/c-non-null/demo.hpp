#pragma once
#include <cstring>

#define NEVER_NULL(...) __attribute__((nonnull(__VA_ARGS__)))

struct Ship;
struct Lock {
    int level = 26;
    NEVER_NULL(3) int above(const Lock* fallback, const Lock* other) const { return fallback ? 0 : level - other->level; }
    NEVER_NULL(1) static int of(const Lock* lock, const Lock* spare) { return spare ? 0 : lock->level; }
};

NEVER_NULL(1) inline int berth(Ship* ship) { return *reinterpret_cast<int*>(ship); }
NEVER_NULL(2) inline int length(const char* hint, const char* name) { return hint ? 0 : int(std::strlen(name)); }
[[gnu::nonnull]] inline int sum(const int* first, int extra, const int* second) { return *first + extra + *second; }
NEVER_NULL(1) inline int run(int (*step)(int)) { return step(1); }

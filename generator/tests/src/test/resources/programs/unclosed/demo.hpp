#pragma once
#include <vector>

// Filled with ones, so that every page is resident.
class Megabyte {
public:
    int last() const { return bytes_.back(); }

private:
    std::vector<char> bytes_ = std::vector<char>(1 << 20, 1);
};

inline Megabyte by_value() { return {}; }

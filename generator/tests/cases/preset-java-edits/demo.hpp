#pragma once
#include <cstdint>
#include <memory>
#include <vector>

struct Part {
    virtual ~Part() = default;
    int weight = 2;
};
struct Wheel : Part {};
struct Cart {
    std::shared_ptr<Part> add(std::shared_ptr<Part> part) { return parts.push_back(part), part; }
    long owners() const { return parts.back().use_count(); }

private:
    std::vector<std::shared_ptr<Part>> parts;
};
struct OldCart {};

inline std::int64_t volume(const std::vector<std::int64_t>& sides) { return sides.at(0) * sides.at(1); }
inline void fill(std::int64_t* out) { *out = 1; }
inline Part make(int weight, const char* name) { Part part; return part.weight = weight, part; }

// Much data and next to no work, so that the time is that of the crossing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "workloads.hpp"

namespace workloads {

// Each adds the first value to the last.
float ends(const float* values, std::size_t count);
float ends_critical(const float* values, std::size_t count);
// Writes that sum over the last value.
void mark_end(float* values, std::size_t count);

std::size_t length_of(const std::string& text);
std::string letters(std::size_t count);
std::size_t total_length(const std::vector<std::string>& texts);

struct Store {
    Store();
    std::vector<float> floats;
    std::vector<std::string> words;
    std::vector<Point> points;
};

}  // namespace workloads

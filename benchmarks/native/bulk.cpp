#include "bulk.hpp"

namespace workloads {

float ends(const float* values, std::size_t count) { return values[0] + values[count - 1]; }
float ends_critical(const float* values, std::size_t count) { return ends(values, count); }
void mark_end(float* values, std::size_t count) { values[count - 1] = ends(values, count); }

std::size_t length_of(const std::string& text) { return text.size(); }
std::string letters(std::size_t count) { return std::string(count, 'g'); }

std::size_t total_length(const std::vector<std::string>& texts) {
    std::size_t total = 0;
    for (const std::string& text : texts) total += text.size();
    return total;
}

Store::Store() {
    for (int i = 0; i < 1 << 18; i++) floats.push_back(i + 1);
    for (int i = 0; i < 10000; i++) words.push_back("word number " + std::to_string(i));
    for (int i = 0; i < 100000; i++) points.push_back({0, double(i)});
}

}  // namespace workloads

#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <vector>

struct Point {
    int x = 0;
};

struct Store {
    std::vector<float> floats;
    std::vector<bool> flags{true, false};
    std::deque<int> queue{1, 2};
    std::array<short, 2> pair{{3, 4}};
    std::vector<std::string> words;
    std::map<std::string, int> counts{{"", 1}, {"eight ch", 2}, {"nine char", 3}};
    std::vector<Point> points;
};

inline std::string echo(const std::string& text) { return text; }
inline std::size_t c_length(const char* text) { return std::string(text).size(); }
inline std::vector<std::string> same(const std::vector<std::string>& texts) { return texts; }

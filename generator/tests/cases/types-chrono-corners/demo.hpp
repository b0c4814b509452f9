#pragma once
#include <chrono>
#include <optional>
#include <string>
#include <vector>

using Frames = std::chrono::duration<int, std::ratio<1001, 30000>>;
using Day = std::chrono::time_point<std::chrono::system_clock, std::chrono::seconds>;

inline std::chrono::nanoseconds same_nanos(std::chrono::nanoseconds t) { return t; }
inline long long millis(const std::chrono::milliseconds& t) { return t.count(); }
inline long long hours(std::chrono::hours t) { return t.count(); }
inline Frames frames(Frames t) { return t; }
inline unsigned unsigned_seconds(std::chrono::duration<unsigned> t) { return t.count(); }
inline std::chrono::duration<double> real(double seconds) { return std::chrono::duration<double>(seconds); }
inline double real_millis(std::chrono::duration<double, std::milli> t) { return t.count(); }
inline std::chrono::duration<long long, std::ratio<3600>> most_hours() { return std::chrono::duration<long long, std::ratio<3600>>::max(); }
inline Day same_day(Day t) { return t; }
inline std::chrono::system_clock::time_point same_time(std::chrono::system_clock::time_point t) { return t; }

inline std::string limit(std::optional<std::chrono::seconds> t) { return t ? std::to_string(t->count()) : "none"; }
inline std::string label(std::chrono::seconds t, const char* name = "default") {
    return std::to_string(t.count()) + " " + (name ? name : "null");
}

struct Retry {
    std::chrono::milliseconds pause{0};
    std::vector<std::chrono::milliseconds> taken;
};

#pragma once
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

inline std::string echo_string(std::string s) { return s; }
inline std::string_view echo_view(std::string_view s) { return s; }
inline const char* echo_c_string(const char* s) { return s; }
inline void double_up(std::string& s) { s += s; }
inline std::string through_callback(const std::string& s, std::function<std::string(const std::string&)> f) {
    return f(s);
}

inline std::int8_t echo_int8(std::int8_t n) { return n; }
inline std::uint16_t echo_uint16(std::uint16_t n) { return n; }
inline std::uint32_t echo_uint32(std::uint32_t n) { return n; }
inline std::int64_t echo_int64(std::int64_t n) { return n; }
inline std::size_t echo_size(std::size_t n) { return n; }
inline float echo_float(float x) { return x; }
inline double echo_double(double x) { return x; }
inline std::vector<std::int64_t> echo_vector(const std::vector<std::int64_t>& v) { return v; }

// An echo alone would hide two mistakes that cancel out, so these say what C++ saw.
inline std::vector<std::uint8_t> bytes_of(const std::string& s) { return {s.begin(), s.end()}; }
inline std::string print_signed(std::int8_t a, std::int16_t b, std::int32_t c, std::int64_t d) {
    return std::to_string(a) + " " + std::to_string(b) + " " + std::to_string(c) + " " + std::to_string(d);
}
inline std::string print_unsigned(std::uint8_t a, std::uint16_t b, std::uint32_t c, std::uint64_t d) {
    return std::to_string(a) + " " + std::to_string(b) + " " + std::to_string(c) + " " + std::to_string(d);
}

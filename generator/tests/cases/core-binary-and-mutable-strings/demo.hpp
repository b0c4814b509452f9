#pragma once
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blob {
inline std::size_t length(const std::string& s) { return s.size(); }
inline std::size_t view_length(std::string_view s) { return s.size(); }
inline int first_byte(const char* s) { return static_cast<unsigned char>(s[0]); }
inline std::string reversed(std::string s) { return std::string(s.rbegin(), s.rend()); }
inline std::string concat(const std::string& x, std::string_view y, const char* z) { return x + std::string(y) + z; }
inline std::string magic() { return std::string("\x89P\0\xff", 4); }
inline std::string_view magic_view() { return std::string_view("\xfe\0", 2); }
inline const char* latin1() { return "\xe9t\xe9"; }
inline const char* absent() { return nullptr; }
inline const char* skip(const char* s, int n) { return s + n; }
inline std::string_view tail(std::string_view s) { return s.substr(1); }
inline const std::string& longer(const std::string& x, const std::string& y) { return x.size() > y.size() ? x : y; }

inline void shout(std::string& s) { s += "!\xe2\x82\xac"; }
inline bool fetch(const std::string& key, std::string* value) {
    if (!value) return false;
    *value = key + '\0' + '\xff';
    return true;
}
inline void exchange_text(std::string& x, std::string& y) { x.swap(y); }
inline int copy_name(char* buffer, std::size_t size) {
    if (size < 4) return -1;
    std::memcpy(buffer, "abc", 4);
    return 3;
}

struct Entry {
    Entry() = default;
    explicit Entry(const std::string& k) : key(k) {}
    std::string& mutable_key() { return key; }
    std::string key;
    const char* note = "none";
    char tag[4] = "abc";
};

inline std::vector<std::string> chunks() { return {magic(), ""}; }
inline std::optional<std::string> maybe(bool present) { return present ? std::optional<std::string>("") : std::nullopt; }
}  // namespace blob

// Each release's API file for this header is stored beside it, so only the parts under NEXT may change.
#pragma once
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace v2 {
struct Point { int x = 2; };
}
struct Hidden;
struct Jam : std::runtime_error { using std::runtime_error::runtime_error; };
struct Source { Source(const v2::Point& point) : size(point.x) {} int size; };
struct Lock {
    std::vector<int> levels{1, 2};
    const char* set(unsigned) { return "mask"; }
#ifdef NEXT
    const char* set(int) { return "level"; }
#endif
    Lock clone() const { return *this; }
};
#ifdef NEXT
struct Point { int x = 1; };
#endif

inline Hidden* hidden() { return nullptr; }
inline int size_of(const Source& source) { return source.size; }
inline std::map<std::string, int> depths() { return {{"Gatun", 26}}; }
inline int retry(int (*attempt)(const char* why)) { return attempt("busy"); }
inline void jam() { throw Jam("stuck"); }

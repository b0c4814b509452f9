// The header of 2-usable.api, which has the forms of types from other headers and of C's idioms.
#include <cstdarg>
#include <cstdio>
#include <future>
#include <istream>
#include <memory>
#include <stdexcept>
#include <string>

struct Image { int size; };
struct Source { Source(const Image&) {} };
struct Fault : std::runtime_error { Fault() : std::runtime_error("") {} };
struct Free { void operator()(Image*) const {} };
struct Event { union { int code; } detail; };
#define code detail.code

struct Digits {
    const int* begin() const { return nullptr; }
    const int* end() const { return nullptr; }
};
struct Pairs {
    const std::pair<int, int>* begin() const { return nullptr; }
    const std::pair<int, int>* end() const { return nullptr; }
};

typedef void (*log_fn)(const char* tag, const char* text, int length, const char* format, va_list arguments);

// Some of these set errno.
inline void show(const Source&) {}
inline void print(FILE*, const wchar_t*, ...) {}
inline void parse(std::istream&, const std::u16string&) {}
inline void wide(const wchar_t*) {}
inline void find(std::shared_ptr<Image>& out) {}
inline void make(Image** out) {}
inline void drop(std::unique_ptr<Image, Free>) {}
inline void names(const char* const* all) {}
inline void fill(float* values) {}
inline std::future<int> later() { return {}; }

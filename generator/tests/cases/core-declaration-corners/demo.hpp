#pragma once
#include <cstddef>
#include <cstdint>

namespace odd {
/** Ends a comment early: *\/ \u000a @deprecated <b> {@link nothing} C:\users\x */
inline int documented() { return 1; }

struct Token { int id = 1; };
using TokenRef = const Token&;
typedef Token* TokenPtr;
inline auto trailing(TokenRef t, const TokenPtr p) noexcept -> decltype(t.id + 1L) { return t.id + p->id; }
inline decltype(auto) deduced(Token& t) { return (t.id); }
inline int unnamed(int, int, int arg0) { return arg0; }
inline int shadowing(int Token, int demo, int java, int odd) { return Token + demo + java + odd; }
inline const Token const_result() { return {}; }
inline Token&& moved(Token& t) { return static_cast<Token&&>(t); }
inline void redirect(Token*& p) { static Token other{2}; p = &other; }
inline bool is_nothing(std::nullptr_t) { return true; }
inline std::byte flip(std::byte b) { return ~b; }
inline char16_t next_unit(char16_t c) { return c + 1; }
inline char32_t next_point(char32_t c) { return c + 1; }
inline double many(int a, double b, char c, float d, long long e, bool f, short g, double h, int i, float j,
                   long long k, int l, double m, double n, double o, double p, double q, int r) {
    return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q + r;
}

int redeclared(int a, int b = 2);
int redeclared(int a = 1, int b);
inline int redeclared(int a, int b) { return 10 * a + b; }

static inline int internal() { return 3; }
extern "C" inline int c_linkage() { return 4; }
extern "C++" { inline int cpp_linkage() { return 5; } }

// A macro hides the function of the same name.
inline int masked(int n) { return n; }
#define masked(n) (-1)

namespace impl {
inline int exported() { return 6; }
struct Widget { int id = 7; };
}  // namespace impl
using impl::exported;
using impl::Widget;

struct Later;
Later make_later();
struct Later { int id = 8; };
inline Later make_later() { return {}; }

// Defeats the usual ways to take an address and to allocate.
struct Evasive {
    int operator&() const { return -1; }
    template <typename T>
    void operator,(T&&) = delete;
    Evasive& self() { return *this; }
    int id = 9;
};
struct Outer { Evasive evasive; };
struct StackOnly {
    static void* operator new(std::size_t) = delete;
    int id = 10;
};
inline StackOnly stack_only() { return {}; }

struct Explicit {
    explicit Explicit() = default;
    explicit Explicit(const Explicit&) = default;
    int id = 11;
};
struct Throwing {
    ~Throwing() noexcept(false) {}
    int id = 12;
};

#pragma pack(push, 1)
struct Packed {
    char tag;
    std::int64_t value;
    Token token;
};
#pragma pack(pop)
#ifdef _MSC_VER
#pragma pack(push, 1)
struct Wire {
#else
struct __attribute__((packed)) Wire {
#endif
    char tag;
    int length;
};
#ifdef _MSC_VER
#pragma pack(pop)
#endif

struct Overloaded {
    static int pick(int) { return 1; }
    int pick(double) const { return 2; }
    int pick(const char*) volatile { return 3; }

private:
    int pick(long long) { return 4; }
};
inline thread_local int per_thread = 13;
inline auto square = [](int n) { return n * n; };
}  // namespace odd

#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cfg {
struct Color { int r, g, b; };
enum class Mode : char { Fast = 'f', Safe = 's', Default = Safe };
enum class Perm : unsigned char { Read = 1, Write = 2 };
constexpr Perm operator|(Perm x, Perm y) { return Perm(static_cast<int>(x) | static_cast<int>(y)); }
enum class Word { native, value, values, null };
enum Wide : unsigned { kTop = 0x80000000u };
enum { kAnonymous = 7 };

#define CFG_NEGATIVE (-1)
#define CFG_LETTER 'q'
#define CFG_ENABLED true
#define CFG_ESCAPES "a\"b\\c\n\\u0041*/\xc3\xa9"
#define CFG_INFINITY (__builtin_huge_val())
#define CFG_SMALLEST (-9223372036854775807LL - 1)
#define CFG_ALIAS CFG_NEGATIVE
#define CFG_INVALID ((void*)-1)
#define CFG_DEFAULT_MODE cfg::Mode::Fast
#define CFG_EMPTY
#define CFG_TYPE unsigned int
#define CFG_BLOCK do { } while (0)

constexpr Color kRed{255, 0, 0};
constexpr std::string_view kName = "config";
constexpr char kSuffix[] = ".ini";
constexpr int kPrimes[] = {2, 3, 5};
constexpr float kThird = 1.0f / 3;
constexpr unsigned char kByte = 200;
inline const std::string kGreeting = "hello";
inline int seed() { return 4; }
inline const int kComputed = seed() + 1;
inline Color* selected = nullptr;
inline double scale = 2;

struct Settings {
    const int version = 3;
    mutable int reads = 0;
    volatile int ticks = 0;
    bool verbose : 1;
    Mode mode : 8;
    Perm perm = Perm::Read;
    Color palette[2];
    int matrix[2][3];
    std::string labels[2];
    const short limits[2] = {4, 5};
    Color background;
    struct { int x, y; } origin;
    union {
        struct { short low, high; };
        int both;
    };
    std::optional<int> timeout;
    std::vector<int> ports;
    static constexpr Mode kPreferred = Mode::Fast;
};
inline int last_cell(const Settings& s) { return s.matrix[1][2]; }
inline Mode mode_of(char c) { return static_cast<Mode>(c); }

struct Alias {
    explicit Alias(Color& c) : color(c), red(c.r) {}
    Color& color;
    const int& red;
};
}  // namespace cfg

// Calls to and from C's variadic functions.
#pragma once

#include <cstdarg>
#include <cstdio>

#include "text.hpp"

// The callee reads only the arguments that it expects, and no ABI here ties a word's place to the doubles that follow it.
// So one call serves for any list. dev.gatun.runtime.glue.Variadics fills the block.
#define GATUN_4(of, block, i) of(block, i), of(block, i + 1), of(block, i + 2), of(block, i + 3)
#define GATUN_8(of, block, i) GATUN_4(of, block, i), GATUN_4(of, block, i + 4)
#define GATUN_VARIADIC(block)                                                                                       \
    GATUN_8(gatun::nth_word, block, 0), GATUN_8(gatun::nth_word, block, 8), GATUN_8(gatun::nth_word, block, 16), \
        GATUN_8(gatun::nth_real, block, 24)

namespace gatun {

inline word nth_word(word block, int i) { return payload(block)[i]; }
inline double nth_real(word block, int i) { return bits<double>(payload(block)[i]); }

// Returns a block of the text that printf would write.
inline word formatted(const char* format, std::va_list arguments) {
    if (!format) return 0;
    std::va_list again;
    va_copy(again, arguments);
    const int needed = std::vsnprintf(nullptr, 0, format, again);
    va_end(again);
    if (needed < 0) return c_text(format);
    const word block = address(allocate(needed, needed + 1));
    va_copy(again, arguments);
    std::vsnprintf(payload<char>(block), needed + 1, format, again);
    va_end(again);
    return block;
}

template <class R, class F, class... A> struct WithList {
    static R call(F& f, A&... a, const char* format, ...) {
        struct List {
            std::va_list arguments;
            ~List() { va_end(arguments); }
        } list;
        va_start(list.arguments, format);
        return f(a..., format, list.arguments);
    }
};

// The other way: gives finished text to a function whose last parameters are a format and its list.
template <class F, class... A>
auto call_with_text(F&& f, const char* finished, A&&... a) -> decltype(f(a..., finished, std::declval<std::va_list&>())) {
    typedef decltype(f(a..., finished, std::declval<std::va_list&>())) Result;
    return WithList<Result, F, A...>::call(f, a..., "%s", finished ? finished : "");
}

}  // namespace gatun

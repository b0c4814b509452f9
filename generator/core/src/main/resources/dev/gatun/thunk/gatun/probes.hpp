// What the reader's questions to the compiler are written with. No shim includes it.
#pragma once

#include "arguments.hpp"
#include "gatun.hpp"

namespace gatun {

template <class T> T&& given();

template <class...> struct List;

// A class that can be made on the heap only by naming the global operator new has forbidden its own.
template <class T> constexpr auto own_new(int) -> decltype(new T(given<T (&)()>()()), true) { return true; }
template <class T> constexpr bool own_new(...) { return false; }
template <class T> constexpr auto forbids_new(int) -> decltype(::new T(given<T (&)()>()()), true) {
    return !own_new<T>(0);
}
template <class T> constexpr bool forbids_new(...) { return false; }

// An argument for a parameter from which nothing is deduced.
struct Anything {
    template <class T> operator T&() const;
};

// The size makes an incomplete class fail where it is asked about, not in here.
template <class T, std::size_t size> struct Traits {
    static constexpr int bits = __is_trivially_copyable(T) | std::is_trivially_destructible<T>::value << 1 |
                                __is_polymorphic(T) << 2 | __is_abstract(T) << 3 | __is_final(T) << 4 |
                                forbids_new<T>(0) << 5 | __has_virtual_destructor(T) << 6;
};

template <class T, class = typename std::enable_if<std::is_pointer<T>::value>::type>
constexpr std::size_t length(const T& chars) { return __builtin_strlen(chars); }
template <std::size_t N> constexpr std::size_t length(const char (&chars)[N]) { return chars[N - 1] ? N : N - 1; }
template <class S> constexpr auto length(const S& view) -> decltype(view.size()) { return view.size(); }

// Eight bytes of a constant string, since libclang's own evaluation stops at a NUL.
template <class S> constexpr unsigned long long chunk(const S& chars, std::size_t from, std::size_t to) {
    return from == to ? 0 : static_cast<unsigned char>(chars[from]) | chunk(chars, from + 1, to) << 8;
}

}  // namespace gatun

// Which built-in types these are on the target.
typedef std::int64_t gatun_int64;
typedef std::size_t gatun_size;
typedef std::uint64_t gatun_uint64;

#define GATUN_SPELL_(...) #__VA_ARGS__
#define GATUN_SPELL(...) GATUN_SPELL_(__VA_ARGS__)

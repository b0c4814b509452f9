// Strings of other characters than char, and strings by reference. The Java halves are WideText and StringReferences.
#pragma once

#include <string>
#if __cplusplus >= 201703L || _MSVC_LANG >= 201703L
#include <string_view>
#endif

#include "containers.hpp"
#include "text.hpp"

namespace gatun {

// A block counts its bytes, and ends in a NUL on its way to C++.
template <class S> struct WideCodec {
    typedef typename S::value_type Unit;

    static S in(word block) {
        if (!block) refuse(Fault::Null, "null was passed for a C++ string");
        return S(payload<const Unit>(block), count(block) / sizeof(Unit) - 1);
    }
    static word out(const S& s) { return text(reinterpret_cast<const char*>(s.data()), s.size() * sizeof(Unit)); }
};

template <class C> struct Codec<std::basic_string<C>> : WideCodec<std::basic_string<C>> {};

#if __cplusplus >= 201703L || _MSVC_LANG >= 201703L
template <class C> struct Codec<std::basic_string_view<C>> : WideCodec<std::basic_string_view<C>> {};
#endif

template <class C> struct Codec<const C*> {
    static const C* in(word block) { return block ? payload<const C>(block) : nullptr; }
    static word out(const C* s) {
        std::size_t length = 0;
        while (s && s[length]) ++length;
        return s ? text(reinterpret_cast<const char*>(s), length * sizeof(C)) : 0;
    }
};

// A block of the string's address, a thunk that reads it and one that assigns to it.
template <> struct Codec<std::string*> {
    static word out(std::string& s) { return out(&s); }
    static word out(std::string* s) {
        return s ? pack<word>(std::initializer_list<word>{address(s), address(&read), address(&assign)}) : 0;
    }

private:
    static word read(word thread, word s, word, word) {
        try {
            return text(*pointer<std::string*>(s));
        }
        GATUN_CATCH
    }
    static word assign(word thread, word s, word content, word) {
        try {
            return *pointer<std::string*>(s) = string<std::string>(content), 0;
        }
        GATUN_CATCH
    }
};

}  // namespace gatun

// Text that has another type on another platform. One Java method serves all, so it crosses as UTF-8 and is converted here.
#pragma once

#include <string>

#include "text.hpp"

namespace gatun {

// The size of a character says whether it is UTF-8, UTF-16 or UTF-32. Java sends only valid text for the last two.
template <class C> std::basic_string<C> from_utf8(const char* bytes, std::size_t size) {
    std::basic_string<C> units;
    for (std::size_t i = 0; i < size;) {
        std::uint32_t point = static_cast<unsigned char>(bytes[i++]);
        int more = sizeof(C) == 1 ? 0 : point >= 0xF0 ? 3 : point >= 0xE0 ? 2 : point >= 0xC0 ? 1 : 0;
        if (more) point &= 0x3Fu >> more;
        for (; more && i < size; --more) point = point << 6 | (static_cast<unsigned char>(bytes[i++]) & 0x3Fu);
        if (sizeof(C) == 2 && point > 0xFFFF) {
            units.push_back(static_cast<C>(0xD7C0 + (point >> 10)));
            point = 0xDC00 | (point & 0x3FF);
        }
        units.push_back(static_cast<C>(point));
    }
    return units;
}

template <class C> word as_utf8(const C* units, std::size_t size) {
    typedef typename std::make_unsigned<C>::type Unit;
    std::string bytes;
    for (std::size_t i = 0; i < size;) {
        std::uint32_t point = static_cast<Unit>(units[i++]);
        if (point >> 10 == 0x36 && i < size && static_cast<std::uint32_t>(units[i]) >> 10 == 0x37) {
            point = (point - 0xD7C0) << 10 | (static_cast<Unit>(units[i++]) & 0x3FFu);
        } else if (point >> 11 == 0x1B || point > 0x10FFFF) {
            point = 0xFFFD;
        }
        int more = sizeof(C) == 1 ? 0 : point > 0xFFFF ? 3 : point > 0x7FF ? 2 : point > 0x7F ? 1 : 0;
        bytes.push_back(static_cast<char>((more ? 0xFF80u >> more : 0) | point >> 6 * more));
        while (more--) bytes.push_back(static_cast<char>(0x80 | (point >> 6 * more & 0x3F)));
    }
    return text(bytes);
}

// A string or a view of type T, and the characters behind it.
template <class T> struct Recoded {
    typedef typename T::value_type Unit;
    std::basic_string<Unit> units;

    T operator*() const { return T(units.data(), units.size()); }
    static Recoded of(const char* bytes, std::size_t size) {
        if (!bytes) refuse(Fault::Null, "null was passed for a C++ string");
        return Recoded{from_utf8<Unit>(bytes, size)};
    }
    static word out(const T& s) { return as_utf8(s.data(), s.size()); }
};

template <class C> struct Recoded<const C*> {
    std::basic_string<C> units;
    bool null;

    const C* operator*() const { return null ? nullptr : units.c_str(); }
    static Recoded of(const char* bytes, std::size_t size) { return Recoded{from_utf8<C>(bytes, size), !bytes}; }
    static word out(const C* s) {
        std::size_t size = 0;
        while (s && s[size]) ++size;
        return s ? as_utf8(s, size) : 0;
    }
};

// Java passes either the address of a C string or a block. It gets a block in both cases.
template <class T> struct FromCString;
template <class T> struct FromBlock;

template <class T> struct Codec<FromCString<T>> : Recoded<T> {
    static Recoded<T> in(word s) {
        return Recoded<T>::of(pointer<const char*>(s), s ? std::strlen(pointer<const char*>(s)) : 0);
    }
};

template <class T> struct Codec<FromBlock<T>> : Recoded<T> {
    static Recoded<T> in(word block) { return Recoded<T>::of(payload<const char>(block), count(block)); }
};

}  // namespace gatun

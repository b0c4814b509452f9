#pragma once
#include <string>

#define LAB_MAX(x, y) ((x).rank > (y).rank ? (x) : (y))
#define LAB_RETURN return 0

namespace lab {
inline int bound() { return 1; }
inline void dangerous() {}
inline int log_line(...) { return 0; }
int exported();
int not_exported();

struct Sample {
    int value = 0;
    std::string release() && { return {}; }
    void add(const Sample&) {}
    void add(Sample&&) {}
    Sample& operator,(int) { return *this; }
    template <typename T>
    T item() const { return T::from(value); }
};
inline int read_member(const Sample& s, int Sample::*member) { return s.*member; }
#ifdef __SIZEOF_INT128__
inline __int128 widest() { return 0; }
#endif

template <typename T>
struct Unused {};
template <typename T>
void discard(T*) {}
template <typename T>
constexpr T kZero = T();

template <typename T>
struct Box {
    T content;
    int length() const { return content.size(); }
};
inline Box<int> boxed_number() { return {}; }
inline Box<std::string> boxed_text() { return {}; }

template <typename T>
struct Nest {
    Nest<Nest<T>> deeper() const { return {}; }
};
inline Nest<int> nest() { return {}; }

// With a const T, these are one function declared twice. Clang says so only for the first instance that needs it.
template <typename T>
struct Twice {
    static void take(T&) {}
    static void take(const T&) {}
};
template <typename T>
struct Bag : private Twice<T> {};
template <typename T>
struct Holder { Bag<T> bag; };
inline Holder<const int>* holder() { return nullptr; }
inline Bag<const int>* bag() { return nullptr; }

// Clang instantiates a constexpr function at once and its callees later, when it has forgotten who asked.
template <typename T>
bool same(const T& a, const T& b) { return a == b; }
template <typename T>
struct Span {
    const T* first = nullptr;
    constexpr bool equals(Span other) const { return first == nullptr || same(*first, *other.first); }
};
inline Span<Sample> samples() { return {}; }
}  // namespace lab

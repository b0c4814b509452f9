#pragma once

#include <cstdint>

namespace stats {
inline namespace v2 {
template <class T> class Mean {
    T sum{};
    int count = 0;

public:
    void add(T value);
    T get() const;
};

template <class T> T twice(T value);
template <class T> T largest();

// Defined here, so its instance in the library is an accident.
template <class T> struct Helper {
    T same(T value) { return value; }
};
}
}

template <class T> struct Elsewhere;

struct Source {
    template <class T> T* data() const;

    // Only the first needs the library, so its instances say nothing of the second.
    template <class T> int take(const Elsewhere<T>& from);
    template <class T> int take(const T* values, int count) { return static_cast<int>(values[count - 1]); }
};

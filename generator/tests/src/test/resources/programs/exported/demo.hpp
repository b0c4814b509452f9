#pragma once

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

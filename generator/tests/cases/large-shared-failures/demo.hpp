#pragma once
#include <type_traits>

struct Good {
    int size() const { return 3; }
};
struct Bad {};

template <class T> int measure(const T& item) { return item.size(); }
template <class T> int relay(const T& item) { return measure(item); }

// Every instance for Bad fails in the one measure<Bad>, which the compiler reports only once.
template <class T, int N> struct Shelf {
    int deep() const { return N + relay(T()); }
    int guarded() const {
        if constexpr (std::is_same_v<T, Bad>) {
            return -N;
        } else {
            return relay(T());
        }
    }
    int unevaluated() const { return sizeof(relay(T())); }
};
using Bad1 = Shelf<Bad, 1>;
using Bad2 = Shelf<Bad, 2>;
using Bad3 = Shelf<Bad, 3>;
using Good1 = Shelf<Good, 1>;
using Good2 = Shelf<Good, 2>;

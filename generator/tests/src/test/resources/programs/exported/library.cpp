#include "demo.hpp"

#include <cstdint>
#include <limits>

namespace stats {
template <class T> void Mean<T>::add(T value) {
    sum += Helper<T>().same(value);
    count++;
}
template <class T> T Mean<T>::get() const { return sum / count; }
template <class T> T v2::twice(T value) { return value * 2; }
template <class T> T v2::largest() { return std::numeric_limits<T>::max(); }

template class Mean<int>;
template class Mean<double>;
template class Mean<std::int64_t>;
template int twice(int);
template double twice(double);
template short largest<short>();
}

template <class T> T* Source::data() const {
    static T value = 7;
    return &value;
}
template std::int64_t* Source::data<std::int64_t>() const;
template std::uint64_t* Source::data<std::uint64_t>() const;
template int Source::take(const float*, int);

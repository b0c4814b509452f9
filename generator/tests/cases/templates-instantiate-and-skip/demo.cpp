#include "demo.hpp"

template <typename T>
T lab::Gauge<T>::read() const { return 42; }
template struct lab::Gauge<int>;

template <typename T>
T lab::negate(T v) { return -v; }
template short lab::negate<short>(short);

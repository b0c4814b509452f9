#define API __declspec(dllexport)
#include "demo.hpp"

int other::exported() { return 3; }
other::Guard::~Guard() {}

namespace tide {

int Gauge::count;
Gauge::Gauge(int level) : level_(level) { count++; }
Gauge::~Gauge() { count--; }
int Gauge::read() const { return level_; }
int Gauge::twice() const { return 2 * read(); }

Hidden::~Hidden() {}
HiddenVirtual::~HiddenVirtual() {}

template <class T> T Series<T>::first() const { return 9; }
template struct API Series<long long>;

struct Status {
    int code;
};
void fail(int code) {
    if (code) throw Status{code};
    throw "dry";
}

}  // namespace tide

// The same calls with their bodies in the header, where a generator that reads C++ can see that they are short.
#pragma once

namespace workloads {

inline int add_inline(int a, int b) { return a + b; }

class Gauge {
public:
    explicit Gauge(int start) : level_(start) {}
    int raise(int by) { return level_ = (level_ + by) & 0xffffff; }
    int level() const { return level_; }

private:
    int level_;
};

}  // namespace workloads

#pragma once
#include "../base.hpp"

inline base::Node next(const base::Node& node) { return base::Node(node.id + 1); }

struct Deep {
    operator base::Level() const { return base::Settings{20}; }
};
inline int deeper(const base::Level& one, base::Level other) { return one.value + other.value; }

struct Loud : base::Speaker {
    int volume() const override { return 100; }
};

struct Doubler : base::Meter {
    int read(const base::Level& level, int offset = 1) const override { return 2 * level.value + offset; }
};

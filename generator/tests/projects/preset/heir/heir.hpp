#pragma once
#include "../base.hpp"

inline base::Node next(const base::Node& node) { return base::Node(node.id + 1); }

struct Loud : base::Speaker {
    int volume() const override { return 100; }
};

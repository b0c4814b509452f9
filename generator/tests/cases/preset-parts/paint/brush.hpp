#pragma once
#include "../base.hpp"

#define BRUSH_TIPS 3
enum class Ink { Black, Red };
struct Brush : Canvas {
    struct Tip {
        int size = 2;
    };
    Tip tip() const { return {}; }
    virtual ~Brush() = default;
    virtual Ink ink() const { return Ink::Black; }
};
inline int stroke(Input input, const Brush& brush) { return input.width + static_cast<int>(brush.ink()); }
inline int measure(int tips) { return tips; }

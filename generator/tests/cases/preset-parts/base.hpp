#pragma once

struct Canvas {
    int width = 8;
};
struct Input {
    Input(const Canvas& canvas) : width(canvas.width) {}
    int width;
};
inline int measure(Input input) { return input.width; }

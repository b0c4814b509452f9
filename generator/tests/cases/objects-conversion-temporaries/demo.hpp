#pragma once

#include <stdexcept>

struct Image {
    int pixels = 5;
};

// What a function takes in place of an image, or of any other kind of array.
struct Input {
    static inline int alive = 0;
    const Image* image;

    Input(const Image& from) : image(&from) {
        if (from.pixels < 0) throw std::runtime_error("no pixels");
        ++alive;
    }
    Input(const Input& other) : image(other.image) { ++alive; }
    ~Input() { --alive; }
};

inline int add(const Input& a, const Input& b) {
    if (a.image->pixels == 0) throw std::runtime_error("empty");
    return 100 * Input::alive + a.image->pixels + b.image->pixels;
}

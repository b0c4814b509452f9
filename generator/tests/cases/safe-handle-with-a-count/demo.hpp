#pragma once

inline int images = 0;

struct image {
    int refcount;
    int depth;
};
inline image* image_create(int depth) { return ++images, new image{1, depth}; }
inline image* image_clone(image* shared) { return ++shared->refcount, shared; }
inline image* image_to_gray(image* from) { return from->depth == 8 ? image_clone(from) : image_create(8); }
inline void image_destroy(image** done) {
    if (*done && --(*done)->refcount == 0) --images, delete *done;
    *done = nullptr;
}

#pragma once
#include <cstdlib>
#include <cstring>
#include <string>

inline int texts = 0, images = 0;

namespace lib {
inline char* copy(const std::string& text) { return ++texts, std::strcpy(new char[text.size() + 1], text.c_str()); }
inline void release(const char* text) { --texts, delete[] text; }
}

inline char* shout(const char* text) { return text ? lib::copy(std::string(text) + "!") : nullptr; }
inline unsigned char* plain() { return static_cast<unsigned char*>(std::memcpy(std::malloc(5), "lock", 5)); }

struct Sign {
    virtual ~Sign() = default;
    virtual char* text() const { return lib::copy("Gat\xc3\xban"); }
    virtual int width() const { return 1; }
};

// What is read from a path is new, and what is read from a handle may be a part of that.
struct image {
    int width;
};
struct album {
    image cover{7};
};
inline image* image_read(const char* path) { return ++images, new image{static_cast<int>(std::strlen(path))}; }
inline image* album_read_cover(album* from) { return &from->cover; }
inline void image_destroy(image* done) { --images, delete done; }

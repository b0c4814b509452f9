#pragma once
#include <cstdint>
#include <cstdlib>
#include <cstring>

inline long encode(int value, unsigned char** buffer, size_t* buffer_size) {
    *buffer = static_cast<unsigned char*>(std::malloc(*buffer_size = 2));
    (*buffer)[0] = value >> 8, (*buffer)[1] = value & 127;
    return 2;
}
inline void depths(const float*& first) {
    static const float all[] = {12.5f, 26};
    first = all;
}
inline int parse(const char* text, const char** errorPos) {
    int value = 0;
    while (*text >= '0' && *text <= '9') value = 10 * value + *text++ - '0';
    *errorPos = text;
    return value;
}
inline int run(const char* sql, void* user, char** errmsg) { return !user + !errmsg; }
inline int take(const uint8_t** cursor) { return *(*cursor)++; }
inline int decode(const uint8_t* bytes, long length, int32_t* point) { return *point = bytes[length - 1], 1; }
inline int span(const char* text, const char* text_end, int* words) {
    return *words = 1, int(text_end ? text_end - text : std::strlen(text));
}

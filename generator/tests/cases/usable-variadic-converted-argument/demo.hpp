#pragma once
#include <cstdarg>
#include <cstdio>
#include <string>

struct Key {
    Key(const char* name) : name(name) {}
    std::string name;
};
inline std::string entry(const Key& key, const char* format, ...) {
    char text[32];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return key.name + "=" + text;
}

#pragma once
#include <cwchar>

struct Options {
    int extra = 1;
};
inline int load(const wchar_t* path, const Options& options) { return static_cast<int>(std::wcslen(path)) + options.extra; }
inline int load(const wchar_t* path, const Options& options, Options* more) { return load(path, options) + (more ? 100 : 10); }

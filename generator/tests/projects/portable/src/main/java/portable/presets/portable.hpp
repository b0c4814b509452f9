#pragma once
#include <cstdint>
#include <string>

#ifdef __linux__
#include <fcntl.h>
#include <link.h>

inline int direct_flag() { return O_DIRECT; }

inline int loaded_objects() {
    int count = 0;
    dl_iterate_phdr([](dl_phdr_info*, size_t, void* total) { return ++*static_cast<int*>(total), 0; }, &count);
    return count;
}
#endif

// int64_t is long on Linux and long long elsewhere, so one function cannot be overloaded on all three.
inline std::string kind(long value) { return "long " + std::to_string(value); }
inline std::string kind(long long value) { return "long long " + std::to_string(value); }

inline std::string width(std::int32_t value) { return "32 " + std::to_string(value); }
inline std::string width(std::int64_t value) { return "64 " + std::to_string(value); }

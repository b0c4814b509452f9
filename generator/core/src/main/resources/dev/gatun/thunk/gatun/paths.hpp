// A path crosses as UTF-8, whatever the platform keeps it in.
#pragma once

#include <filesystem>

#include "text.hpp"

namespace gatun {

template <> struct Codec<std::filesystem::path> {
    static std::filesystem::path in(word block) {
#ifdef __cpp_char8_t
        return std::u8string(payload<const char8_t>(block), count(block));
#else
        return std::filesystem::u8path(string<std::string>(block));
#endif
    }
    static word out(const std::filesystem::path& path) {
        const auto bytes = path.u8string();
        return text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
};

inline std::string utf8_of(const std::filesystem::path& path) {
    const auto bytes = path.u8string();
    return std::string(bytes.begin(), bytes.end());
}

}  // namespace gatun

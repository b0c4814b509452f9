// A FILE that Java owns.
#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace gatun {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

inline std::unique_ptr<std::FILE, FileCloser> open_file(const std::string& path, const std::string& mode) {
    std::unique_ptr<std::FILE, FileCloser> file(std::fopen(path.c_str(), mode.c_str()));
    if (!file) throw std::system_error(errno, std::generic_category(), path);
    return file;
}

}  // namespace gatun

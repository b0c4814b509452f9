// Copies text that the caller must free, and frees it.
#pragma once
#include <cstdlib>
#include <memory>
#include <string>

namespace gatun {

template <class Char, class Free> std::unique_ptr<std::string> owned_text(const Char* text, Free free_it) {
    if (!text) return nullptr;
    struct Guard {
        Char* text;
        Free free_it;
        ~Guard() { free_it(text); }
    } guard{const_cast<Char*>(text), free_it};
    return std::unique_ptr<std::string>(new std::string(reinterpret_cast<const char*>(text)));
}

}  // namespace gatun

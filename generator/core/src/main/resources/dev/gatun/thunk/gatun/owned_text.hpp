// Copies text that the caller must free, and frees it.
#pragma once
#include <cstdlib>
#include <optional>
#include <string>

namespace gatun {

template <class Char, class Free> std::optional<std::string> owned_text(const Char* text, Free free_it) {
    if (!text) return std::nullopt;
    struct Guard {
        Char* text;
        Free free_it;
        ~Guard() { free_it(text); }
    } guard{const_cast<Char*>(text), free_it};
    return std::string(reinterpret_cast<const char*>(text));
}

}  // namespace gatun

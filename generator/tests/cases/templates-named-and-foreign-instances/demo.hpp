#pragma once

#include <string>

// It lies outside this folder, so only what the signatures below reach is bound.
#include "../templates-view-from-vector/demo.hpp"

namespace lab {

inline std::int64_t rank(nd::ArrayRef<std::int64_t> shape) { return static_cast<std::int64_t>(shape.size()); }

// The explicit instantiation spells no template arguments.
template <typename T>
T zero() { return T(); }
template int zero();

class Sample {
public:
    // An address of either would be ambiguous.
    template <typename T> T read() { return T(1); }
    template <typename T> T read() const { return T(2); }

    template <typename T> T unit() const = delete;
};
template <> inline std::string Sample::unit<std::string>() const { return "ml"; }

template <typename T>
struct Rack {
    // No signature mentions it.
    struct Slot {
        T volume = 5;
    };
};
using Tubes = Rack<double>;

struct Label {
    Label(const char* text) : text(text) {}
    std::string text;
};
// For a string, C++ picks the second, which is the first's twin in Java.
inline std::string print(const Label& label) { return label.text; }
inline std::string print(Label&& label) { return label.text; }

}  // namespace lab

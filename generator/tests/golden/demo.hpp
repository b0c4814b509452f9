#pragma once

#include <functional>
#include <string>
#include <vector>

#define CANAL_MOTTO "say \"$1\" \\u0022 \n"

namespace canal {

enum class Side { Atlantic, Pacific = 5 };

/// Is told of each ship.
using Watcher = std::function<void(const std::string& ship)>;

/**
 * A pair of doors.
 *
 * Nothing here is markup: <b>bold</b>, {@code x}, \u002a/ & *\/.
 * @throws nothing
 */
struct Gate {
    explicit Gate(Side side) : side(side) {}
    Gate(const Gate&) = delete;
    Gate& operator=(const Gate&) = delete;

    // Returns how many ships have passed.
    int pass(int ships = 1) { return passed += ships; }

    Side side;
    int passed = 0;
};

[[deprecated]] inline void announce(const Watcher& watcher) { watcher("Ancon"); }

inline void fill(float* levels, int count) {
    for (int i = 0; i < count; i++) levels[i] = 26;
}

inline Gate* first(const std::vector<Gate*>& gates) { return gates.front(); }

}  // namespace canal

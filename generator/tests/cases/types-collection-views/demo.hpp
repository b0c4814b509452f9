// asList(), asSet() and asMap() must do what Java's own collections do, whatever the elements are.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

struct Ship {
    explicit Ship(int beam = 0) : beam(beam), name(40, 'x') {}
    bool operator<(const Ship& other) const { return beam < other.beam; }
    int beam;
    std::string name;
};

struct Licence {
    explicit Licence(int number) : held(new int(number)) {}
    int number() const { return held ? *held : -1; }

private:
    std::unique_ptr<int> held;
};

struct Canal {
    std::vector<int> ints;
    std::vector<bool> flags;
    std::vector<std::string> names;
    std::vector<Ship> ships;
    std::vector<Ship*> pointers;
    std::vector<std::shared_ptr<Ship>> shared;
    std::deque<Ship> queue;
    std::list<int> linked_ints;
    std::list<Ship> linked_ships;
    std::array<Ship, 3> three{{Ship(3), Ship(1), Ship(2)}};
    std::set<Ship> sorted;
    std::map<Ship, Ship> escorts;
    std::map<std::string, Ship> by_name;

    const Ship* first_node() const { return &linked_ships.front(); }
    bool is_last_node(const Ship* ship) const { return ship == &linked_ships.back(); }
};

inline std::vector<Licence> licences() {
    std::vector<Licence> all;
    for (int number : {3, 4, 1, 2}) all.emplace_back(number);
    return all;
}

inline std::vector<std::unique_ptr<Ship>> fleet() {
    std::vector<std::unique_ptr<Ship>> all;
    for (int beam : {3, 4, 1, 2}) all.emplace_back(new Ship(beam));
    return all;
}

// Java reads these in place, or calls C++ where their width is not its own.
struct Widths {
    std::vector<std::int8_t> bytes{-1, 2};
    std::vector<std::uint16_t> shorts{65535, 2};
    std::vector<long> longs{-1, 2};
    std::vector<float> floats{-1.5f, 2};
    std::vector<long double> extended{-1.5, 2};
    std::vector<wchar_t> wide{L'a', L'b'};

    double sum() const { return bytes[1] + shorts[1] + longs[1] + floats[1] + double(extended[1]) + wide[1]; }
};

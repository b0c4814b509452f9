#pragma once
#include <string>

// Its iterator gives a stand-in for the element, which cannot be copied.
class Words {
    struct Reference {
        int length;
        explicit Reference(int length) : length(length) {}
        Reference(const Reference&) = delete;
        operator std::string() const { return std::string(length, 'a'); }
    };

public:
    using value_type = std::string;
    struct iterator {
        int at;
        Reference operator*() const { return Reference(at); }
        void operator++() { ++at; }
        bool operator!=(const iterator& other) const { return at != other.at; }
    };
    iterator begin() const { return {1}; }
    iterator end() const { return {3}; }
};

struct Number {
    Number() = default;
    Number(int) {}
};
// No factory, though it takes a pack and returns a class.
struct Machine {
    template <class Result = Number, class... Arguments> Result call(Arguments&&...) { return {}; }
};

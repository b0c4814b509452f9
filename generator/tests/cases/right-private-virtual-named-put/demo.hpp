#pragma once
#include <string>

struct Page {
    std::string text;
};
class Unit {
    virtual void put(Page& page) const = 0;

public:
    virtual ~Unit() = default;
    std::string printed() const {
        Page page;
        put(page);
        return page.text;
    }
};
struct Primary : Unit {
    int axes = 2;
};

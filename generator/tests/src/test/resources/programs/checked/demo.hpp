#pragma once
#include <cassert>
#include <exception>
#include <functional>
#include <memory>

struct Wheel {
    int size = 17;
    void spin(const std::function<void()>& meanwhile) { meanwhile(); }
};

struct Car {
    Wheel wheel;
    int drive(const std::function<void()>& meanwhile) {
        meanwhile();
        return wheel.size;
    }
    void stall() { throw 1; }
};

inline void scrap(std::unique_ptr<Car>) {}

inline thread_local int guards = 0;
struct Guard {
    Guard() { ++guards; }
    ~Guard() { --guards; }
    int depth() const { return guards; }
};

inline void insist(int speed) { assert(speed > 0); }
inline void give_up() { std::terminate(); }

#pragma once
#include <chrono>

class Oven {
public:
    void setTimer(std::chrono::milliseconds time) { timer_ = time; }
    std::chrono::milliseconds timer() const { return timer_; }
    int secondsLeft() const { return static_cast<int>(timer_.count() / 1000); }

private:
    std::chrono::milliseconds timer_{0};
};

inline std::chrono::milliseconds bakingTime() { return std::chrono::milliseconds(90000); }

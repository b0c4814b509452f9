#pragma once
#include <functional>
#include <future>
#include <gatun/catching.hpp>

inline int on_a_worker(std::function<int()> job) {
    return std::async(std::launch::async, [&] {
        gatun::Catching by_the_future;
        return job();
    }).get();
}

#pragma once
#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <thread>
#include <vector>

typedef int (*step_fn)(int);
inline int by_function(const std::function<int(int)>& f, int x) { return f(x); }
inline int by_pointer(step_fn f, int x) { return f(x); }
inline void on_a_worker(const std::function<void()>& f) { std::thread(f).join(); }

struct Visitor {
    virtual ~Visitor() = default;
    virtual int visit(int x) = 0;
};
inline int by_override(Visitor& v, int x) { return v.visit(x); }

// A static destructor stops the worker and joins it, and then calls back itself.
inline void start_ticker(std::function<void()> tick) {
    static struct Pool {
        std::atomic<bool> stop{false};
        std::function<void()> tick;
        std::thread worker;
        ~Pool() {
            stop = true;
            worker.join();
            tick();
        }
    } pool;
    pool.tick = tick;
    pool.worker = std::thread([] {
        while (!pool.stop) pool.tick();
    });
}

inline int next_ticket() {
    static int tickets = 0;
    return ++tickets;
}

struct Button {
    std::function<void()> handler;
    void click() { handler(); }
};

class Slab {
    std::vector<char> bytes_ = std::vector<char>(1 << 20, 1);
};

class Sum {
    const float* values_;

public:
    explicit Sum(const float* values) : values_(values) {}
    float first() const { return values_[0]; }
};

inline int length(const std::string& text) { return static_cast<int>(text.size()); }

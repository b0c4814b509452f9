#pragma once
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#ifdef __clang__
#define DEMO_LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define DEMO_LIFETIME_BOUND
#endif

// Its layout does not show that it points anywhere.
struct Ticket {
    std::uintptr_t address;
    float read() const { return *reinterpret_cast<const float*>(address); }
};

struct Samples {
    Samples() : values(1 << 20, 2.5f) { ++n; }
    Samples(const Samples&) = delete;
    ~Samples() { --n; }
    float* floats() { return values.data(); }
    void* raw() { return values.data(); }
    Ticket ticket() const DEMO_LIFETIME_BOUND { return {reinterpret_cast<std::uintptr_t>(values.data())}; }
    static int alive() { return n; }

private:
    std::vector<float> values;
    static inline std::atomic<int> n{0};
};

inline Ticket ticket_for(const Samples& samples DEMO_LIFETIME_BOUND) { return samples.ticket(); }

struct Sink {
    Sink(float* out, int count) : out(out), count(count) {}
    void pour(float value) {
        for (int i = 0; i < count; i++) out[i] = value;
    }
    float* target() { return out; }

private:
    float* out;
    int count;
};

struct Sum {
    Sum(const float* values, int count) : values(values), count(count) {}

private:
    const float* values;
    int count;
};

struct Item {
    int id = 7;
};
struct Catalog {
    std::map<std::string, std::unique_ptr<Item>> items;
};

// The C half of HandCalls and HandBulk: a function of exact types for each workload.
#include <climits>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <exception>

#include "bulk.hpp"
#include "inlined.hpp"
#include "workloads.hpp"

using namespace workloads;

namespace {

struct JavaVisitor : Visitor {
    int (*upcall)(int);
    int visit(int i) override { return upcall(i); }
};

}  // namespace

extern "C" {

int hand_add(int a, int b) { return add(a, b); }
int hand_add_inline(int a, int b) { return add_inline(a, b); }

Counter* hand_counter(int start) { return new Counter(start); }
void hand_delete_counter(Counter* counter) { delete counter; }
int hand_increase(Counter* counter, int by) { return counter->increase(by); }

Gauge* hand_gauge(int start) { return new Gauge(start); }
void hand_delete_gauge(Gauge* gauge) { delete gauge; }
int hand_raise(Gauge* gauge, int by) { return gauge->raise(by); }

Point* hand_make_point(double x, double y) { return new Point(make_point(x, y)); }
void hand_delete_point(Point* point) { delete point; }

// The answer replaces the text.
std::size_t hand_echo(char* text, std::size_t size, std::size_t capacity) {
    return echo(std::string(text, size)).copy(text, capacity);
}

std::int64_t hand_sum(const std::int64_t* values, std::size_t count) { return sum({values, values + count}); }
std::int64_t hand_sum_view(const std::int64_t* values, std::size_t count) { return sum_view({values, count}); }

std::int64_t hand_visit_all(int (*upcall)(int), int count) {
    JavaVisitor visitor;
    visitor.upcall = upcall;
    return visit_all(visitor, count);
}

int hand_fail(int code, char* message, std::size_t capacity) {
    try {
        return fail(code);
    } catch (const std::exception& e) {
        std::snprintf(message, capacity, "%s", e.what());
        return INT_MIN;
    }
}

float hand_ends(const float* values, std::size_t count) { return ends(values, count); }
void hand_mark_end(float* values, std::size_t count) { mark_end(values, count); }
std::size_t hand_length_of(const char* text, std::size_t size) { return length_of(std::string(text, size)); }

// The text lasts until the next call.
const char* hand_letters(std::size_t count) {
    static std::string last;
    return (last = letters(count)).data();
}

// Each text follows its size.
std::size_t hand_total_length(const unsigned char* next, std::size_t count) {
    std::vector<std::string> texts;
    texts.reserve(count);
    for (; texts.size() < count; next += 1 + *next) texts.emplace_back(reinterpret_cast<const char*>(next + 1), *next);
    return total_length(texts);
}

Store* hand_store() { return new Store; }
const float* hand_floats(const Store* store) { return store->floats.data(); }
const Point* hand_points(const Store* store) { return store->points.data(); }

void hand_words(const Store* store, std::size_t* addresses_and_sizes) {
    for (const std::string& word : store->words) {
        *addresses_and_sizes++ = reinterpret_cast<std::size_t>(word.data());
        *addresses_and_sizes++ = word.size();
    }
}
}

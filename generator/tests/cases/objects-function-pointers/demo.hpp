#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <thread>

namespace ev {
struct Event { int code; };
enum class Verdict { Keep, Drop };
typedef int (*unary_fn)(int);
typedef void (*release_fn)(void*);
typedef void visit_fn(const char* name, const Event* event, void* context);
typedef Verdict (*judge_fn)(Event event, bool urgent, float weight, std::int64_t stamp, std::uint8_t level);
typedef Event (*make_fn)(int);
typedef const char* (*name_fn)(int);
typedef void (*fill_fn)(int* out, std::size_t count);

#define EV_STATIC ((ev::release_fn)0)
#define EV_TRANSIENT ((ev::release_fn)-1)

inline int apply(unary_fn f, int n) { return f ? f(n) : -1; }
inline int apply_reference(int (&f)(int)) { return f(2); }
inline double apply_unnamed(double (*f)(double, double)) { return f(1.5, 2); }
inline std::int64_t address_of(unary_fn f) { return reinterpret_cast<std::intptr_t>(f); }
inline std::int64_t release_mode(release_fn f) { return reinterpret_cast<std::intptr_t>(f); }
inline int negated(int n) { return -n; }
inline unary_fn builtin(bool present) { return present ? negated : nullptr; }
inline bool is_builtin(unary_fn f) { return f == negated; }
inline void visit(visit_fn* f, void* context) { Event e{3}; f("click", &e, context); f(nullptr, nullptr, nullptr); }
inline bool dropped(judge_fn f) { return f(Event{4}, true, 0.5f, 1LL << 40, 200) == Verdict::Drop; }
inline int made(make_fn f) { return f(6).code; }
inline std::string named(name_fn f) { return f(1); }
inline int filled(fill_fn f) { int out[2] = {}; f(out, 2); return out[1]; }

inline int last_sum = -1;
inline void sum_three(unary_fn f) { last_sum = 100 + f(1); }
inline int on_thread(unary_fn f, int n) {
    int result = -1;
    std::thread([&] { result = f(n); }).join();
    return result;
}

struct Hooks {
    unary_fn filter;
};
inline int run_hooks(const Hooks& hooks) { return hooks.filter(10); }
inline unary_fn registered = nullptr;
inline void register_handler(unary_fn f) { registered = f; }
inline int fire(int n) { return registered(n); }
}  // namespace ev

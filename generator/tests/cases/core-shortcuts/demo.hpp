#pragma once
#include <cstdlib>
#include <stdexcept>
#include <string>

// A name says how the call must be made: critical_*, field_*, or plain_* where no shortcut is safe.

inline int critical_sum(int a, int b) { return a + b; }
inline long long critical_wide(int a, int b, int c, int d, const double& e) { return a + b + c + d + (long long) e; }
inline int critical_nested(int a) {
    const int twice = critical_sum(a, a);
    switch (twice) {
        case 2: return -1;
        default: break;
    }
    return twice > 4 ? twice : 0;
}
inline void critical_store(int* out) { if (out != nullptr) *out = 7; }

int plain_elsewhere(int a);
inline int plain_unseen_call(int a) { return plain_elsewhere(a); }
inline int plain_for(int n) { int s = 0; for (int i = 0; i < n; i++) s += i; return s; }
inline int plain_do(int n) { do { n--; } while (n > 0); return n; }
inline int plain_goto(int n) { again: if (--n > 0) goto again; return n; }
inline int plain_recursion(int n) { return n <= 0 ? 0 : plain_recursion(n - 1); }
inline int plain_looping_callee(int n) { return plain_for(n); }
inline int plain_throw(int n) { if (n < 0) throw std::runtime_error("negative"); return n; }
inline int plain_try(int n) try { return n; } catch (...) { return 0; }
inline int* plain_new() { return new int; }
inline int plain_callback(int (*f)(int)) { return f(1); }
inline int (*hook)(int) = nullptr;
inline int plain_hook() { return hook ? hook(1) : 0; }
inline int (*plain_hook_of())(int) { return hook; }
inline int plain_returned_function() { return hook ? plain_hook_of()(1) : 0; }
inline int plain_guarded_static(int n) { static int first = n; return first; }
struct Slow {
    Slow() { plain_elsewhere(0); }
    Slow(int) { plain_elsewhere(0); }
    ~Slow() { plain_elsewhere(0); }
};
inline thread_local Slow per_thread;
inline const void* plain_thread_local() { return &per_thread; }
inline int plain_local_object() { Slow slow; return 0; }
inline int plain_by_value(Slow) { return 0; }
namespace detail {
inline int takes(const Slow&) { return 0; }
inline int defaulted(int n = plain_elsewhere(0)) { return n; }
}  // namespace detail
inline int plain_conversion() { return detail::takes(1); }
inline int plain_default_of_callee() { return detail::defaulted(); }
inline int plain_text(const std::string&) { return 0; }

enum class Mode : short { Off, On = -3 };

struct Base {
    int critical_of_base() const { return inherited_ + 0; }
    int field_inherited() const { return inherited_; }
protected:
    int inherited_ = 11;
};

class Gauge : public Base, public Slow {
public:
    virtual ~Gauge() = default;
    int field_level() const { return level_; }
    const double& field_ratio() const { return (this->ratio_); }
    bool field_on() const;
    unsigned char field_byte() const { return byte_; }
    Mode field_mode() const { return mode_; }
    void critical_set(int level) { level_ = level; }

    double critical_converted() const { return level_; }
    int critical_negated() const { return -level_; }
    int critical_bits() const { return bits_; }
    int critical_volatile() const { return changing_; }
    int critical_referred() const { return referred_; }
    int critical_of_another() const { return next_->level_; }
    int critical_from_base() const { return inherited_; }
    int critical_static() const { return count_; }
    int critical_in_union() const { return either_; }
    int critical_counted() { reads_++; return level_; }
    int critical_ignoring(int) const { return level_; }

    virtual int plain_virtual() const { return level_; }
    int plain_virtual_call() const { return plain_virtual(); }

private:
    int level_ = 5;
    const double ratio_ = 0.25;
    bool on_ = true;
    unsigned char byte_ = 200;
    Mode mode_ = Mode::On;
    int bits_ : 5;
    volatile int changing_ = 6;
    int reads_ = 0;
    int& referred_ = reads_;
    Gauge* next_ = this;
    static inline int count_ = 9;
    union { int either_ = 8; float or_; };
};
inline bool Gauge::field_on() const { return on_; }

struct Doubled : Gauge {
    int plain_virtual() const override { return 2 * field_level(); }
};

// The field's name means something else by the time that the shim needs it.
#define ratio_ 1

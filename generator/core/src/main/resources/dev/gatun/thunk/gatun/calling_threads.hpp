// The threads that call Java, for java_entry.hpp: where the stack of each lies, and which are in Java now.
#pragma once

#include <atomic>

#include "callbacks.hpp"
#include "threads.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define GATUN_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GATUN_ADDRESS_SANITIZER
#endif
#endif

#ifdef GATUN_ADDRESS_SANITIZER
extern "C" void* __asan_get_current_fake_stack();
extern "C" void* __asan_addr_is_in_fake_stack(void* fake_stack, void* address, void** begin, void** end);
#endif

namespace gatun {
namespace {

// The calls that are not for a method; see dev.gatun.runtime.internal.callbacks.JavaEntry.
const word release_signal = -1, overflow_signal = -2, death_signal = -3;

std::atomic<word (*)(Upcall*)> upcall_stub;

inline void call_stub(void* call) { upcall_stub.load()(static_cast<Upcall*>(call)); }

// A thread that has called Java. It is never freed: a later thread on the same stack takes it over.
struct CallingThread {
    Stack stack;
    std::size_t page_size;
    CallingThread* next;
    // Only its own thread writes it, which costs far less than a shared count would.
    std::atomic<int> depth;
    char rest_of_cache_line[64];
};

std::atomic<CallingThread*> calling_threads;

struct ThreadState {
    CallingThread* thread;
    bool unwinding_forbidden, overflowed, catching;
};

thread_local ThreadState this_thread_state;

// In a shared library each use of a thread_local is a call, which GCC repeats unless it loses sight of the address.
inline ThreadState& thread_state_once() {
    ThreadState* state = &this_thread_state;
#ifdef __GNUC__
    __asm__("" : "+r"(state));
#endif
    return *state;
}

#ifdef GATUN_ADDRESS_SANITIZER
word holds_elsewhere(word, word variable, word, word) {
    return !!__asan_addr_is_in_fake_stack(__asan_get_current_fake_stack(), pointer<void*>(variable), nullptr, nullptr);
}
#else
const Thunk holds_elsewhere = nullptr;
#endif

inline CallingThread* register_thread() {
    const StackLimits limits = stack_limits();
    const Stack stack = {limits.low, limits.size, holds_elsewhere};
    for (CallingThread* known = calling_threads; known && stack.low; known = known->next) {
        if (known->stack.low == stack.low && known->stack.size == stack.size) return known;
    }
    CallingThread* added = new CallingThread{stack, page_size(), calling_threads, {0}, {}};
    while (!calling_threads.compare_exchange_weak(added->next, added)) {}
    return added;
}

// Counts this thread as inside Java while it lasts.
class InJava {
    ThreadState& state_ = thread_state_once();
    CallingThread& thread_ = *(state_.thread ? state_.thread : state_.thread = register_thread());
    const int outer_depth_ = thread_.depth.load(std::memory_order_relaxed);
    const bool outer_forbidden_ = state_.unwinding_forbidden;

public:
    InJava() {
        state_.unwinding_forbidden = false;
        thread_.depth.store(outer_depth_ + 1, std::memory_order_relaxed);
        // The other half of this fence is the sleep in on_java_death.
        std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    ~InJava() {
        thread_.depth.store(outer_depth_, std::memory_order_release);
        state_.unwinding_forbidden = outer_forbidden_;
    }

    const CallingThread& thread() const { return thread_; }

    bool is_outermost() const { return outer_depth_ == 0; }

    bool may_unwind() const { return !outer_forbidden_; }

    bool is_catching() const { return state_.catching; }
};

}  // namespace
}  // namespace gatun

// Defines the way into Java, for support.hpp. The JVM ends the process if it is entered with too little stack, and
// aborts or hangs if it is entered once it has shut down, so both are checked here.
#pragma once

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "callbacks.hpp"
#include "catching.hpp"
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

// The calls that are not for a method; see dev.gatun.runtime.glue.Upcalls.
const word release_signal = -1, overflow_signal = -2, death_signal = -3;

std::atomic<word (*)(Upcall*)> door;
std::atomic<bool> releases_stopped, java_dead;

// A thread that has called Java. It is never freed: a later thread on the same stack takes it over.
struct Visitor {
    Stack stack;
    std::size_t needed;
    Visitor* next;
    // Only its own thread writes it, which costs far less than a shared count would.
    std::atomic<int> depth;
    char rest_of_cache_line[64];
};

std::atomic<Visitor*> visitors;

// A value of Upcall::may_unwind.
const word unwind_with_no_caller = 2;

struct ThreadState {
    Visitor* visitor;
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

Visitor* register_visitor() {
    const StackLimits limits = stack_limits();
    const Stack stack = {limits.low, limits.size, holds_elsewhere};
    for (Visitor* known = visitors; known && stack.low; known = known->next) {
        if (known->stack.low == stack.low && known->stack.size == stack.size) return known;
    }
    // HotSpot's guard pages and its shadow zone of 80 KiB, then enough for the runtime to report an error.
    Visitor* added = new Visitor{stack, 4 * page_size() + (80 + 16) * 1024, visitors, {0}, {}};
    while (!visitors.compare_exchange_weak(added->next, added)) {}
    return added;
}

// Counts this thread as inside Java while it lasts.
class Visit {
    ThreadState& state_ = thread_state_once();
    Visitor& visitor_ = *(state_.visitor ? state_.visitor : state_.visitor = register_visitor());
    const int outer_depth_ = visitor_.depth.load(std::memory_order_relaxed);
    const bool outer_forbidden_ = state_.unwinding_forbidden;

public:
    Visit() {
        state_.unwinding_forbidden = false;
        visitor_.depth.store(outer_depth_ + 1, std::memory_order_relaxed);
        // The other half of this fence is the sleep in on_java_death.
        std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    ~Visit() {
        visitor_.depth.store(outer_depth_, std::memory_order_release);
        state_.unwinding_forbidden = outer_forbidden_;
    }

    const Stack* stack() const { return &visitor_.stack; }

    bool may_unwind() const { return !outer_forbidden_; }

    bool is_catching() const { return state_.catching; }

    // A callback that is under way may finish, and so may those inside it.
    bool is_too_late() const { return java_dead.load(std::memory_order_relaxed) && outer_depth_ == 0; }

    bool lacks_stack() const {
#ifdef __GNUC__
        // A sanitizer may keep variables elsewhere.
        const void* here = __builtin_frame_address(0);
#else
        const void* here = this;
#endif
        return reinterpret_cast<std::uintptr_t>(here) - visitor_.stack.low < visitor_.needed;
    }
};

void knock(void* call) { door.load()(static_cast<Upcall*>(call)); }

word take_overflow(word, word, word, word) {
    const bool overflowed = this_thread_state.overflowed;
    this_thread_state.overflowed = false;
    return overflowed;
}

// Has Java ask, at the end of each call, whether it was on this thread.
void report_overflow() {
    if (this_thread_state.overflowed) return;
    this_thread_state.overflowed = true;
    Upcall call = {0, overflow_signal, 0, 0, &take_overflow, nullptr, nullptr};
    on_another_thread<knock>(&call, true);
}

// Returns zero, with nothing thrown, if Java cannot be entered and the caller cannot be unwound.
word visit_java(Upcall& call) {
    const Visit visit;
    if (visit.is_too_late()) return 0;
    call.may_unwind &= visit.may_unwind();
    if (call.may_unwind && visit.is_catching()) call.may_unwind = unwind_with_no_caller;
    call.stack = visit.stack();
    if (!visit.lacks_stack()) return door.load()(&call);
    if (call.may_unwind) refuse(Fault::Stack, "Too little stack is left for C++ to call Java");
    return report_overflow(), 0;
}

bool is_anyone_in_java(const Visitor* except) {
    for (const Visitor* visitor = visitors; visitor; visitor = visitor->next) {
        if (visitor != except && visitor->depth > 0) return true;
    }
    return false;
}

#ifdef __GLIBC__
void end_process_soon(void* status) {
    for (int i = 0; i < 3000; i++) sleep_a_millisecond();
    std::fflush(stdout);
    std::_Exit(static_cast<int>(address(status)));
}
#endif

// The table of JNI's invocation interface, as in jni.h.
struct VmFunctions {
    void* unused[5];
    int (*detach_current_thread)(const VmFunctions** vm);
    int (*get_env)(const VmFunctions** vm, void** env, int version);
    void* attach_as_daemon;
};

const VmFunctions** java_vm;

// A thread that has ever called Java detaches as it ends, which after System.exit blocks for good.
void stop_detaching() {
    static VmFunctions functions = **java_vm;
    functions.detach_current_thread = [](const VmFunctions**) { return 0; };
    *java_vm = &functions;
}

// A thread that is in Java when the JVM stops never comes back, and a static destructor may wait for it.
void on_java_death(void*, void*) {
    Upcall call = {0, death_signal, 0, 0, nullptr, nullptr, nullptr};
    knock(&call);
    java_dead = true;
    int waited = 0;
    do {
        sleep_a_millisecond();
    } while (is_anyone_in_java(this_thread_state.visitor) && ++waited < 1000);
    stop_detaching();
#ifdef __GLIBC__
    if (is_anyone_in_java(nullptr)) {
        on_exit([](int status, void*) { on_another_thread<end_process_soon>(pointer<void*>(status), false); }, nullptr);
    }
#endif
}

// Takes the function's number in jvmti.h.
template <class Function> Function function_of(void* jvmti, int number) {
    return (*static_cast<Function**>(jvmti))[number - 1];
}

// Shutdown hooks run together, and any of them may need callbacks. Only JVMTI's VMDeath event comes after them all.
bool watch_for_death(word get_created_java_vms) {
    const int set_event_notification_mode = 2, set_event_callbacks = 122;
    const int jvmti_version = 0x30010000, enable = 1, vm_death = 51;
    void* jvmti = nullptr;
    int found = 0;
    void (*const on_init_and_death[])(void*, void*) = {nullptr, &on_java_death};
    return get_created_java_vms && pointer<int (*)(void*, int, int*)>(get_created_java_vms)(&java_vm, 1, &found) == 0 &&
           found == 1 && (*java_vm)->get_env(java_vm, &jvmti, jvmti_version) == 0 &&
           function_of<int (*)(void*, const void*, int)>(jvmti, set_event_callbacks)(
               jvmti, on_init_and_death, static_cast<int>(sizeof on_init_and_death)) == 0 &&
           function_of<int (*)(void*, int, int, void*, ...)>(jvmti, set_event_notification_mode)(
               jvmti, enable, vm_death, nullptr) == 0;
}

}  // namespace

// Java calls this before the first callback, and again from a shutdown hook. Older shims answer zero.
word connect_java(word, word upcall_stub, word running, word get_created_java_vms) {
    door = pointer<word (*)(Upcall*)>(upcall_stub);
    if (!running && !watch_for_death(get_created_java_vms)) releases_stopped = true;
    return address(&other_holders);
}

bool& unwinding_forbidden() noexcept { return this_thread_state.unwinding_forbidden; }

Catching::Catching() : outer_(this_thread_state.catching) { this_thread_state.catching = true; }

Catching::~Catching() { this_thread_state.catching = outer_; }

void release_handle(word handle) noexcept {
    const Visit visit;
    if (releases_stopped || visit.is_too_late()) return;
    Upcall call = {handle, release_signal, 0, 0, nullptr, nullptr, nullptr};
    visit.lacks_stack() ? on_another_thread<knock>(&call, true) : knock(&call);
}

}  // namespace gatun

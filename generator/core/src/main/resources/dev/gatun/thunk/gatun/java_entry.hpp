// Defines the way into Java, for support.hpp.
#pragma once

#include <atomic>

#include "callbacks.hpp"
#include "calling_threads.hpp"
#include "catching.hpp"
#include "jvm_exit.hpp"
#include "stack_guard.hpp"

namespace gatun {
namespace {

// A value of Upcall::may_unwind.
const word unwind_with_no_caller = 2;

// Set at exit, if the JVM's end cannot be watched for.
std::atomic<bool> releases_stopped;

// Java searches the stack from here up for the objects that C++ is inside. This frame lies below all of its caller's.
#ifdef __GNUC__
__attribute__((noinline)) word call_stub_from_here(Upcall& call) {
    call.stack_pointer = __builtin_frame_address(0);
#else
__declspec(noinline) word call_stub_from_here(Upcall& call) {
    Upcall* volatile here = &call;
    call.stack_pointer = const_cast<Upcall**>(&here);
#endif
    return upcall_stub.load()(&call);
}

// Returns zero, with nothing thrown, if Java cannot be entered and the caller cannot be unwound.
inline word guarded_upcall(Upcall& call) {
#ifdef __GNUC__
    // Saves the callers' registers in this frame, since one of them may hold the only copy of a `this`.
    __builtin_unwind_init();
#endif
    const InJava in_java;
    if (is_too_late(in_java)) return 0;
    call.may_unwind &= in_java.may_unwind();
    if (call.may_unwind && in_java.is_catching()) call.may_unwind = unwind_with_no_caller;
    call.stack = &in_java.thread().stack;
    if (!lacks_stack(in_java.thread())) return call_stub_from_here(call);
    if (call.may_unwind) refuse(Fault::Stack, "Too little stack is left for C++ to call Java");
    return report_overflow(), 0;
}

}  // namespace

// Java calls this before the first callback, and again from a shutdown hook.
word connect_java(word, word stub, word running, word get_created_java_vms) {
    upcall_stub = pointer<word (*)(Upcall*)>(stub);
    if (!running && !watch_for_death(get_created_java_vms)) releases_stopped = true;
    return 0;
}

bool& unwinding_forbidden() noexcept { return this_thread_state.unwinding_forbidden; }

Catching::Catching() : outer_(this_thread_state.catching) { this_thread_state.catching = true; }

Catching::~Catching() { this_thread_state.catching = outer_; }

void release_handle(word handle) noexcept {
    const InJava in_java;
    if (releases_stopped || is_too_late(in_java)) return;
    Upcall call = make_upcall(handle, release_signal);
    lacks_stack(in_java.thread()) ? on_another_thread<call_stub>(&call, true) : call_stub(&call);
}

}  // namespace gatun

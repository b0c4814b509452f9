// The JVM ends the process if it is entered with too little stack, so java_entry.hpp checks that first.
#pragma once

#include "calling_threads.hpp"

namespace gatun {
namespace {

inline bool lacks_stack(const CallingThread& thread) {
    // HotSpot's guard pages and its shadow zone of 80 KiB, then enough for the runtime to report an error.
    const std::size_t needed = 4 * thread.page_size + (80 + 16) * 1024;
#ifdef __GNUC__
    // A sanitizer may keep variables elsewhere.
    const void* here = __builtin_frame_address(0);
#else
    const void* here = &needed;
#endif
    return reinterpret_cast<std::uintptr_t>(here) - thread.stack.low < needed;
}

inline word take_overflow(word, word, word, word) {
    const bool overflowed = this_thread_state.overflowed;
    this_thread_state.overflowed = false;
    return overflowed;
}

// Has Java ask, at the end of each call, whether it was on this thread.
inline void report_overflow() {
    if (this_thread_state.overflowed) return;
    this_thread_state.overflowed = true;
    Upcall call = make_upcall(0, overflow_signal);
    call.accept = &take_overflow;
    on_another_thread<call_stub>(&call, true);
}

}  // namespace
}  // namespace gatun

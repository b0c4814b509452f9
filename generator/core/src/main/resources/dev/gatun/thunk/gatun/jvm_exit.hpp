// The JVM aborts or hangs if it is entered once it has shut down, so java_entry.hpp stops calling it then.
#pragma once

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "calling_threads.hpp"

namespace gatun {
namespace {

std::atomic<bool> java_dead;

// A callback that is under way may finish, and so may those inside it.
inline bool is_too_late(const InJava& in_java) {
    return java_dead.load(std::memory_order_relaxed) && in_java.is_outermost();
}

inline bool is_anyone_in_java(const CallingThread* except) {
    for (const CallingThread* thread = calling_threads; thread; thread = thread->next) {
        if (thread != except && thread->depth > 0) return true;
    }
    return false;
}

#ifdef __GLIBC__
inline void end_process_soon(void* status) {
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
inline void stop_detaching() {
    static VmFunctions functions = **java_vm;
    functions.detach_current_thread = [](const VmFunctions**) { return 0; };
    *java_vm = &functions;
}

// A thread that is in Java when the JVM stops never comes back, and a static destructor may wait for it.
inline void on_java_death(void*, void*) {
    Upcall call = make_upcall(0, death_signal);
    call_stub(&call);
    java_dead = true;
    int waited = 0;
    do {
        sleep_a_millisecond();
    } while (is_anyone_in_java(this_thread_state.thread) && ++waited < 1000);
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
inline bool watch_for_death(word get_created_java_vms) {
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
}  // namespace gatun

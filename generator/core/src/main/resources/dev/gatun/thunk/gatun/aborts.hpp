// In the checked mode, an abort says which Java call it happened in. A failed assert and std::terminate end in one.
#pragma once

#include <csignal>
#include <cstdio>

#include "jvm_exit.hpp"

namespace gatun {

#if defined(__APPLE__)
unsigned start_alarm(unsigned) __asm__("_alarm");
#elif !defined(_WIN32)
unsigned start_alarm(unsigned) __asm__("alarm");
#endif

namespace {

const VmFunctions** aborting_vm;

// When this returns, abort goes on to end the process.
inline void print_java_stack(int) {
    // The numbers are one more than the indices in jni.h.
    const int find_class = 7, get_static_method_id = 114, call_static_void_method = 142, jni_version = 0x10008;
    void* jni = nullptr;
#if !defined(_WIN32)
    // The allocator may have aborted with its lock held, and the JVM would wait for that for good.
    start_alarm(10);
#endif
    if (java_dead || (*aborting_vm)->get_env(aborting_vm, &jni, jni_version) != 0) return;
    std::fputs("Gatun: native code aborted in this call from Java:\n", stderr);
    std::fflush(stderr);
    void* thread = function_of<void* (*)(void*, const char*)>(jni, find_class)(jni, "java/lang/Thread");
    if (!thread) return;
    void* dump = function_of<void* (*)(void*, void*, const char*, const char*)>(jni, get_static_method_id)(
        jni, thread, "dumpStack", "()V");
    if (dump) function_of<void (*)(void*, void*, void*, ...)>(jni, call_static_void_method)(jni, thread, dump);
}

inline void explain_aborts(word get_created_java_vms) {
    int found = 0;
    if (get_created_java_vms && pointer<int (*)(void*, int, int*)>(get_created_java_vms)(&aborting_vm, 1, &found) == 0 &&
        found == 1) {
        std::signal(SIGABRT, &print_java_stack);
    }
}

}  // namespace
}  // namespace gatun

// What the way into Java needs of the operating system. A library's headers follow this one, so it declares few global names.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef _WIN32
struct _SECURITY_ATTRIBUTES;
#else
#include <pthread.h>
#include <time.h>
#endif

namespace gatun {

#ifdef _WIN32
// As <windows.h> declares them.
extern "C" {
__declspec(dllimport) void GetCurrentThreadStackLimits(unsigned long long*, unsigned long long*);
__declspec(dllimport) void* CreateThread(
    _SECURITY_ATTRIBUTES*, unsigned long long, unsigned long (*)(void*), void*, unsigned long, unsigned long*);
__declspec(dllimport) unsigned long WaitForSingleObject(void*, unsigned long);
__declspec(dllimport) int CloseHandle(void*);
__declspec(dllimport) void Sleep(unsigned long);
}
#endif

namespace {

struct StackLimits {
    std::uintptr_t low, size;
};

#ifdef _WIN32

inline std::size_t page_size() { return 4096; }

inline StackLimits stack_limits() {
    unsigned long long low, high;
    GetCurrentThreadStackLimits(&low, &high);
    return {low, high - low};
}

inline void sleep_a_millisecond() { Sleep(1); }

template <void (*Run)(void*)> void on_another_thread(void* argument, bool wait) {
    void* thread = CreateThread(nullptr, 0, [](void* a) { return Run(a), 0UL; }, argument, 0, nullptr);
    if (!thread) return;
    if (wait) WaitForSingleObject(thread, 0xFFFFFFFF);
    CloseHandle(thread);
}

#else

// A thread's guard is one page by default, and <unistd.h> would take many names from the library.
inline std::size_t page_size() {
    pthread_attr_t defaults;
    std::size_t size = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getguardsize(&defaults, &size);
    pthread_attr_destroy(&defaults);
    return size;
}

inline StackLimits stack_limits() {
#ifdef __APPLE__
    const std::size_t size = pthread_get_stacksize_np(pthread_self());
    return {reinterpret_cast<std::uintptr_t>(pthread_get_stackaddr_np(pthread_self())) - size, size};
#else
    pthread_attr_t attributes;
    void* low = nullptr;
    std::size_t size;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {0, 0};
    pthread_attr_getstack(&attributes, &low, &size);
    pthread_attr_destroy(&attributes);
    return {reinterpret_cast<std::uintptr_t>(low), size};
#endif
}

inline void sleep_a_millisecond() {
    const timespec span = {0, 1000000};
    nanosleep(&span, nullptr);
}

template <void (*Run)(void*)> void on_another_thread(void* argument, bool wait) {
    pthread_t thread;
    if (pthread_create(&thread, nullptr, [](void* a) -> void* { return Run(a), nullptr; }, argument) != 0) return;
    wait ? pthread_join(thread, nullptr) : pthread_detach(thread);
}

#endif

}  // namespace
}  // namespace gatun

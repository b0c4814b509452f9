// What comes before the declarations that Gatun prints for C headers. Those leave out whatever is declared here.
#pragma once

#include "gatun.hpp"

// The C headers that other support headers include later, when it would be too late to leave their types out.
#include <errno.h>
#include <stdarg.h>
#include <time.h>
#ifndef _WIN32
#include <pthread.h>
#endif

namespace gatun {

// Takes the place of a C type that C++ lacks.
template <std::size_t size, std::size_t alignment> struct alignas(alignment) Bytes {
private:
    unsigned char bytes[size];
};

// Returns the value of a macro, which the unit of C stores.
template <class T> T fetch(void (*store)(void*)) {
    alignas(T) unsigned char bytes[sizeof(T)];
    store(bytes);
    return *reinterpret_cast<T*>(bytes);
}

}  // namespace gatun

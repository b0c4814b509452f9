#pragma once
#include <device.h>

// Native code that calls the optional library, and copes with its failure.
inline int devices() {
    int count = 0;
    const device_status status = device_count(&count);
    return status == DEVICE_OK ? count : -status;
}

inline int on_the_cpu() { return 42; }

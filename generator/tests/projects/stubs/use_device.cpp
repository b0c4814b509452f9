#include <cstdio>

#include "device.h"

int main() {
    int count = 0;
    device_reset();
    const device_error error = device_open("x");
    std::printf("%d %d %d %d %d %d %g\n", device_count(&count), error.status, error.driver, device_close(),
                device_default_stream() == nullptr, device_debug, device_clock());
    std::puts(device_describe(DEVICE_OK));
}

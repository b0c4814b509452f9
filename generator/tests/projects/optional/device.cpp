// The real library.
#include <device.h>

device_status device_count(int* count) { return *count = 2, DEVICE_OK; }

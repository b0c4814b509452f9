/* A C library in the manner of a GPU's. */
#ifndef DEVICE_H
#define DEVICE_H
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { DEVICE_OK, DEVICE_NONE = 100 } device_status;
typedef struct { device_status status; int driver; } device_error;
typedef struct device_stream* device_stream_t;

extern int device_debug;

device_status device_count(int* count);
device_error device_open(const char* path);
const char* device_describe(device_status status);
device_stream_t device_default_stream(void);
double device_clock(void);
void device_reset(void);
int device_close(void);
#define device_close device_close_v2
int device_close(void);

#ifdef __cplusplus
}
#endif
#endif

/* A library in C, for handles and for the rules of the Java style. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { LOCK_OK, LOCK_DRY } lock_status;
typedef enum { LOCK_GATE_UPPER, LOCK_GATE_LOWER } lock_gate;
typedef enum { LOCK_FLAG_LIT = 1, LOCK_FLAG_OPEN = 2, LOCK_FLAG_BUSY = 4 } lock_flags;
typedef struct lock_chamber lock_chamber;

const char* lock_status_string(lock_status status);
lock_chamber* lock_chamber_new(void);
lock_status lock_chamber_open(lock_chamber** out);
void lock_chamber_free(lock_chamber* chamber);

int lock_chamber_depth(const lock_chamber* chamber);
lock_status lock_chamber_drain(lock_chamber* chamber, int metres);
lock_gate lock_chamber_other(const lock_chamber* chamber, lock_gate gate);
lock_flags lock_chamber_toggle(const lock_chamber* chamber, lock_flags flags);
lock_status lock_chamber_get_level(const lock_chamber* chamber, double* out_level);
void lock_chamber_get_size(const lock_chamber* chamber, int* out_width, int* out_height);
int lock_chamber_fill(const lock_chamber* chamber, const double* levels, size_t count);
int lock_refuse(int code);

#ifdef __cplusplus
}
#endif

#pragma once
// GCC keeps this among its builtin headers.
#include <omp.h>

inline bool is_dynamic(int schedule) { return schedule == omp_sched_dynamic; }

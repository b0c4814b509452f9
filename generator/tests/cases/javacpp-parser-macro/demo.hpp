#pragma once

#ifndef CUSTOM_NUMBER
typedef long number;
#endif
// It counts on an earlier include of limits.h.
inline number twice(number n) { return n < LONG_MAX / 2 ? 2 * n : n; }

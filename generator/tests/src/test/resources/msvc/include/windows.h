// Wine's header defines a function that clang has built in.
#define _InterlockedCompareExchange128 wine_InterlockedCompareExchange128
#include_next <windows.h>

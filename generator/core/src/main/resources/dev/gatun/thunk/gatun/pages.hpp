// The system's functions for whole pages of memory.
#pragma once

#include <cstddef>

namespace gatun {

// The system's headers would take many names from the library.
#if defined(_WIN32)
extern "C" {
__declspec(dllimport) void* VirtualAlloc(void*, unsigned long long, unsigned long, unsigned long);
__declspec(dllimport) int VirtualProtect(void*, unsigned long long, unsigned long, unsigned long*);
}
#elif defined(__APPLE__)
void* map_pages(void*, std::size_t, int, int, int, long) __asm__("_mmap");
int protect_pages(void*, std::size_t, int) __asm__("_mprotect");
const int private_anonymous = 0x1002;
#else
void* map_pages(void*, std::size_t, int, int, int, long) __asm__("mmap");
int protect_pages(void*, std::size_t, int) __asm__("mprotect");
const int private_anonymous = 0x22;
#endif

}  // namespace gatun

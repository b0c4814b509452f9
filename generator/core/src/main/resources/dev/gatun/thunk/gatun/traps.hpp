// The checked mode's ring of pages, for support.hpp. A touch of one that is closed ends the process with that page's message.
// The Java half is dev.gatun.runtime.internal.calls.TrappedMemory.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "aborts.hpp"
#include "pages.hpp"
#include "words.hpp"

namespace gatun {

#if defined(_WIN32)
extern "C" {
__declspec(dllimport) int VirtualFree(void*, unsigned long long, unsigned long);
__declspec(dllimport) void* AddVectoredExceptionHandler(unsigned long, long (*)(word* const*));
}
#else
// A struct sigaction begins with its handler on every system here. The rest stays as the JVM has set it.
struct SignalAction {
    void (*handler)(int, word*, void*);
    word rest[31];
};
#if defined(__APPLE__)
int swap_signal_action(int, const SignalAction*, SignalAction*) __asm__("_sigaction");
const int bus_error = 10, word_of_fault_address = 3;
#else
int swap_signal_action(int, const SignalAction*, SignalAction*) __asm__("sigaction");
const int bus_error = 7, word_of_fault_address = 2;
#endif
#endif

namespace {

struct Traps {
    enum Operation : word { Start, Open, Close };
    static const std::size_t page = 16 * 1024, size = page << 16;

    word ring;
    const char* const* messages;
} traps;

inline void stop_if_trapped(word touched) {
    const std::size_t offset = static_cast<std::size_t>(touched - traps.ring);
    if (offset < Traps::size && traps.messages[offset / Traps::page]) {
        std::fputs(traps.messages[offset / Traps::page], stderr);
        std::fflush(stderr);
        std::_Exit(134);
    }
}

#if defined(_WIN32)

// The first pointer leads to an EXCEPTION_RECORD, whose second parameter is the address.
inline long on_fault(word* const* pointers) {
    const std::uint32_t access_violation = 0xC0000005;
    if (static_cast<std::uint32_t>(pointers[0][0]) == access_violation) stop_if_trapped(pointers[0][5]);
    return 0;
}

inline word start_traps() {
    traps.ring = address(VirtualAlloc(nullptr, Traps::size, 0x2000, 1));
    if (traps.ring) AddVectoredExceptionHandler(1, &on_fault);
    return traps.ring;
}

inline bool open_pages(void* start, std::size_t size) { return VirtualAlloc(start, size, 0x1000, 4) != nullptr; }
inline bool close_pages(void* start, std::size_t size) { return VirtualFree(start, size, 0x4000) != 0; }

#else

const int segmentation_fault = 11;
SignalAction jvms_actions[2];

inline void on_fault(int number, word* information, void* context) {
    stop_if_trapped(information[word_of_fault_address]);
    jvms_actions[number == bus_error].handler(number, information, context);
}

inline word start_traps() {
    const word ring = address(map_pages(nullptr, Traps::size, 0, private_anonymous, -1, 0));
    if (ring == -1) return 0;
    traps.ring = ring;
    for (int number : {segmentation_fault, bus_error}) {
        swap_signal_action(number, nullptr, &jvms_actions[number == bus_error]);
        SignalAction ours = jvms_actions[number == bus_error];
        ours.handler = &on_fault;
        swap_signal_action(number, &ours, nullptr);
    }
    return ring;
}

inline bool open_pages(void* start, std::size_t size) { return protect_pages(start, size, 3) == 0; }

// New pages in the same place give the memory of the old ones back.
inline bool close_pages(void* start, std::size_t size) {
    const int fixed = 0x10;
    return map_pages(start, size, 0, private_anonymous | fixed, -1, 0) == start;
}

#endif

}  // namespace

// To start, it takes the address of the messages and that of JNI_GetCreatedJavaVMs.
word control_traps(word, word operation, word start, word size) {
    if (operation == Traps::Start) {
        explain_aborts(size);
        traps.messages = pointer<const char* const*>(start);
        return start_traps();
    }
    return (operation == Traps::Open ? open_pages : close_pages)(pointer<void*>(start), static_cast<std::size_t>(size));
}

}  // namespace gatun

// Makes function pointers at run time, for support.hpp, once the compiled stubs of a signature are all in use.
//
// A trampoline puts the address of its slot in a scratch register, and jumps to the relay. That saves the registers which
// may hold arguments, has the slot's handle put in a thread-local variable, and jumps to the stub that reads it.
#pragma once

#include "callbacks.hpp"
#include "pages.hpp"

namespace gatun {

namespace {

struct Slot {
    // The relay calls this.
    word (*select)(Slot*);
    word handle, target, code;
    Slot* next_free;
};

const std::size_t chunk_size = 1 << 16, relay_size = 256, trampoline_size = 16;

#if defined(__aarch64__)

const std::uint32_t relay[] = {
    0xa9b27bfd,  // stp x29, x30, [sp, #-224]!
    0xa90107e0,  // stp x0, x1, [sp, #16]
    0xa9020fe2,  // stp x2, x3, [sp, #32]
    0xa90317e4,  // stp x4, x5, [sp, #48]
    0xa9041fe6,  // stp x6, x7, [sp, #64]
    0xf9002be8,  // str x8, [sp, #80]
    0xad0307e0,  // stp q0, q1, [sp, #96]
    0xad040fe2,  // stp q2, q3, [sp, #128]
    0xad0517e4,  // stp q4, q5, [sp, #160]
    0xad061fe6,  // stp q6, q7, [sp, #192]
    0xaa1003e0,  // mov x0, x16
    0xf9400211,  // ldr x17, [x16]
    0xd63f0220,  // blr x17
    0xaa0003f0,  // mov x16, x0
    0xad4307e0,  // ldp q0, q1, [sp, #96]
    0xad440fe2,  // ldp q2, q3, [sp, #128]
    0xad4517e4,  // ldp q4, q5, [sp, #160]
    0xad461fe6,  // ldp q6, q7, [sp, #192]
    0xa94107e0,  // ldp x0, x1, [sp, #16]
    0xa9420fe2,  // ldp x2, x3, [sp, #32]
    0xa94317e4,  // ldp x4, x5, [sp, #48]
    0xa9441fe6,  // ldp x6, x7, [sp, #64]
    0xf9402be8,  // ldr x8, [sp, #80]
    0xa8ce7bfd,  // ldp x29, x30, [sp], #224
    0xd61f0200,  // br x16
};

const std::size_t slot_offset = 8;

inline void write_trampoline(unsigned char* code, std::int32_t to_relay) {
    // ldr x16, .+8; b relay
    const std::uint32_t instructions[] = {0x58000050, 0x14000000 | (static_cast<std::uint32_t>(to_relay - 4) >> 2 & 0x3ffffff)};
    std::memcpy(code, instructions, sizeof instructions);
}

#else

// It serves both the System V and the Windows convention.
const unsigned char relay[] = {
    0x57,                                                // push %rdi
    0x56,                                                // push %rsi
    0x52,                                                // push %rdx
    0x51,                                                // push %rcx
    0x41, 0x50,                                          // push %r8
    0x41, 0x51,                                          // push %r9
    0x50,                                                // push %rax
    0x48, 0x81, 0xec, 0xa0, 0x00, 0x00, 0x00,            // sub $0xa0,%rsp
    0x0f, 0x11, 0x44, 0x24, 0x20,                        // movups %xmm0,0x20(%rsp)
    0x0f, 0x11, 0x4c, 0x24, 0x30,                        // movups %xmm1,0x30(%rsp)
    0x0f, 0x11, 0x54, 0x24, 0x40,                        // movups %xmm2,0x40(%rsp)
    0x0f, 0x11, 0x5c, 0x24, 0x50,                        // movups %xmm3,0x50(%rsp)
    0x0f, 0x11, 0x64, 0x24, 0x60,                        // movups %xmm4,0x60(%rsp)
    0x0f, 0x11, 0x6c, 0x24, 0x70,                        // movups %xmm5,0x70(%rsp)
    0x0f, 0x11, 0xb4, 0x24, 0x80, 0x00, 0x00, 0x00,      // movups %xmm6,0x80(%rsp)
    0x0f, 0x11, 0xbc, 0x24, 0x90, 0x00, 0x00, 0x00,      // movups %xmm7,0x90(%rsp)
    0x4c, 0x89, 0xdf,                                    // mov %r11,%rdi
    0x4c, 0x89, 0xd9,                                    // mov %r11,%rcx
    0x41, 0xff, 0x13,                                    // call *(%r11)
    0x49, 0x89, 0xc3,                                    // mov %rax,%r11
    0x0f, 0x10, 0x44, 0x24, 0x20,                        // movups 0x20(%rsp),%xmm0
    0x0f, 0x10, 0x4c, 0x24, 0x30,                        // movups 0x30(%rsp),%xmm1
    0x0f, 0x10, 0x54, 0x24, 0x40,                        // movups 0x40(%rsp),%xmm2
    0x0f, 0x10, 0x5c, 0x24, 0x50,                        // movups 0x50(%rsp),%xmm3
    0x0f, 0x10, 0x64, 0x24, 0x60,                        // movups 0x60(%rsp),%xmm4
    0x0f, 0x10, 0x6c, 0x24, 0x70,                        // movups 0x70(%rsp),%xmm5
    0x0f, 0x10, 0xb4, 0x24, 0x80, 0x00, 0x00, 0x00,      // movups 0x80(%rsp),%xmm6
    0x0f, 0x10, 0xbc, 0x24, 0x90, 0x00, 0x00, 0x00,      // movups 0x90(%rsp),%xmm7
    0x48, 0x81, 0xc4, 0xa0, 0x00, 0x00, 0x00,            // add $0xa0,%rsp
    0x58,                                                // pop %rax
    0x41, 0x59,                                          // pop %r9
    0x41, 0x58,                                          // pop %r8
    0x59,                                                // pop %rcx
    0x5a,                                                // pop %rdx
    0x5e,                                                // pop %rsi
    0x5f,                                                // pop %rdi
    0x41, 0xff, 0xe3,                                    // jmp *%r11
};

const std::size_t slot_offset = 2;

inline void write_trampoline(unsigned char* code, std::int32_t to_relay) {
    // movabs $slot, %r11; jmp relay
    const std::int32_t distance = to_relay - 15;
    code[0] = 0x49, code[1] = 0xbb, code[10] = 0xe9;
    std::memcpy(code + 11, &distance, sizeof distance);
}

#endif

thread_local word selected_handle;
Slot* free_slots;

inline word select_slot(Slot* slot) { return selected_handle = slot->handle, slot->target; }

// The code is written once and then sealed, so no page is ever both writable and executable.
inline void add_slots() {
#ifdef _WIN32
    unsigned char* chunk = static_cast<unsigned char*>(VirtualAlloc(nullptr, chunk_size, 0x3000, 4));
    if (!chunk) return;
#else
    unsigned char* chunk = static_cast<unsigned char*>(map_pages(nullptr, chunk_size, 3, private_anonymous, -1, 0));
    if (address(chunk) == -1) return;
#endif
    std::memcpy(chunk, relay, sizeof relay);
    Slot* slot = new Slot[(chunk_size - relay_size) / trampoline_size];
    Slot* last = nullptr;
    for (std::size_t offset = relay_size; offset < chunk_size; offset += trampoline_size, last = slot++) {
        *slot = Slot{&select_slot, 0, 0, address(chunk + offset), last};
        write_trampoline(chunk + offset, -static_cast<std::int32_t>(offset));
        std::memcpy(chunk + offset + slot_offset, &slot, sizeof slot);
    }
#ifdef _WIN32
    unsigned long before;
    if (!VirtualProtect(chunk, chunk_size, 0x20, &before)) return;
#else
    if (protect_pages(chunk, chunk_size, 5) != 0) return;
    __builtin___clear_cache(reinterpret_cast<char*>(chunk), reinterpret_cast<char*>(chunk + chunk_size));
#endif
    free_slots = last;
}

}  // namespace

word relayed_handle() { return selected_handle; }

// Java holds a lock while it calls either of these.
word make_trampoline(word handle, word stub) {
    if (!free_slots) add_slots();
    Slot* slot = free_slots;
    if (!slot) return 0;
    free_slots = slot->next_free;
    slot->handle = handle, slot->target = stub;
    return slot->code;
}

void free_trampoline(word code) {
    Slot* slot;
    std::memcpy(&slot, pointer<const char*>(code) + slot_offset, sizeof slot);
    slot->handle = 0;
    slot->next_free = free_slots;
    free_slots = slot;
}

}  // namespace gatun

// A smart pointer or an optional that C++ lets a Java override replace, for dev.gatun.runtime.glue.LentCell.
#pragma once

#include "containers.hpp"
#include "words.hpp"

namespace gatun {

// Returns a block of the value's word, a function that assigns a new value, and the two things that this needs.
template <class T> word lend_cell(T* target, T (*in)(word), word (*out)(T&)) {
    if (!target) return 0;
    const Thunk assign = [](word thread, word block, word value, word) -> word {
        try {
            return *pointer<T*>(payload(block)[2]) = pointer<T (*)(word)>(payload(block)[3])(value), 0;
        }
        GATUN_CATCH
    };
    return pack<word>(std::initializer_list<word>{out(*target), address(assign), address(target), address(in)});
}

}  // namespace gatun

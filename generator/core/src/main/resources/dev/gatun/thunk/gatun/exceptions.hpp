// Asks what class an exception is of, for dev.gatun.runtime.glue.Exceptions.
#pragma once

#include <exception>

#include "words.hpp"

namespace gatun {

// A copy, since Microsoft's library catches one that does not outlast the handler.
template <class E> E* copy_if_caught(word block) {
    try {
        std::rethrow_exception(unbox<std::exception_ptr>(block));
    } catch (const E& caught) {
        return new E(caught);
    } catch (...) {
        return nullptr;
    }
}

}  // namespace gatun

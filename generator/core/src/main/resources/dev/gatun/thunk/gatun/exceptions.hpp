// Asks what class an exception is of, for dev.gatun.runtime.glue.Exceptions.
#pragma once

#include <exception>
#include <memory>
#include <string>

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

// For a class that cannot be copied: the exception itself, which lasts as long as the pointer.
template <class E> std::shared_ptr<E> share_if_caught(word block) {
#ifdef _MSC_VER
    // There each rethrow makes a copy, which ends with the handler.
    (void) block;
#else
    const auto exception = std::make_shared<std::exception_ptr>(unbox<std::exception_ptr>(block));
    try {
        std::rethrow_exception(*exception);
    } catch (E& caught) {
        return std::shared_ptr<E>(exception, std::addressof(caught));
    } catch (...) {
    }
#endif
    return nullptr;
}

inline std::string message(const char* text) { return text ? text : ""; }
template <class S> auto message(const S& text) -> decltype(std::string(text.data(), text.size())) {
    return std::string(text.data(), text.size());
}

}  // namespace gatun

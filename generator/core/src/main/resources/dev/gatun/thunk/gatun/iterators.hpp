// The operators of a standard container's iterator, as functions that a thunk can name.
#pragma once

#include "words.hpp"

namespace gatun {

template <class I> auto element_at(I& it) -> decltype(*it) { return *it; }
template <class I> void step_forward(I& it) { ++it; }
template <class I> void step_back(I& it) { --it; }
template <class I> void jump(I& it, word places) { it += places; }
template <class I, class J> bool same_place(const I& it, const J& other) { return it == other; }
template <class I, class J> bool other_place(const I& it, const J& other) { return it != other; }
template <class I, class J> word places_after(const I& it, const J& other) { return it - other; }

}  // namespace gatun

// Walks any class that has begin() and end(), for dev.gatun.runtime.glue.Iterators.
#pragma once

#include "words.hpp"

namespace gatun {

template <class R> struct RangeCursor {
    typename std::decay<decltype(std::declval<R&>().begin())>::type here;
    typename std::decay<decltype(std::declval<R&>().end())>::type last;
    bool started;

    explicit RangeCursor(R& range) : here(range.begin()), last(range.end()), started(false) {}
};

template <class R> word open_range(R& range) { return box<RangeCursor<R>>(range); }

template <class R> bool advance_range(R&, word block) {
    RangeCursor<R>& cursor = unbox<RangeCursor<R>>(block);
    if (cursor.started) ++cursor.here;
    cursor.started = true;
    return static_cast<bool>(cursor.here != cursor.last);
}

template <class R> auto current_of(R&, word block) -> ElementOf<R&> {
    return *unbox<RangeCursor<R>>(block).here;
}

}  // namespace gatun

// Ways to fill a vector, a deque or a list that C++ has no one call for.
#pragma once

namespace gatun {

template <class C> C joined(typename C::value_type first, typename C::value_type second, const C& rest) {
    C all{first, second};
    all.insert(all.end(), rest.begin(), rest.end());
    return all;
}

// The value is a copy, since it may have been an element.
template <class C> void put_only(C& c, typename C::value_type value) {
    c.clear();
    c.push_back(std::move(value));
}

}  // namespace gatun

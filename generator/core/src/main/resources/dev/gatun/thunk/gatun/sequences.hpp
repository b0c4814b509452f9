// What C++ has no one call for in a vector, a deque or a list.
#pragma once

#include "containers.hpp"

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

// Returns the place with which each of the first places must be swapped in turn, to bring these elements there.
inline std::vector<std::size_t> swaps_for(const int* order, std::size_t count, std::size_t size) {
    std::vector<std::size_t> place_of(size), element_at(size), swaps(count);
    for (std::size_t i = 0; i < size; i++) place_of[i] = element_at[i] = i;
    for (std::size_t i = 0; i < count; i++) {
        const std::size_t other = swaps[i] = place_of[index(order[i], size)];
        place_of[element_at[other] = element_at[i]] = other;
    }
    return swaps;
}

// A list keeps its nodes, since C++ may hold iterators to them.
template <class C>
auto to_front(C& c, const int* order, std::size_t count, int) -> decltype(c.splice(c.begin(), c, c.begin())) {
    std::vector<typename C::iterator> nodes;
    for (auto each = c.begin(); each != c.end(); ++each) nodes.push_back(each);
    while (count > 0) c.splice(c.begin(), c, nodes[index(order[--count], nodes.size())]);
}

template <class C> void to_front(C& c, const int* order, std::size_t count, long) {
    const std::vector<std::size_t> swaps = swaps_for(order, count, c.size());
    for (std::size_t i = 0; i < count; i++) {
        if (swaps[i] == i) continue;
        typename C::value_type first(std::move(c[i]));
        c[i] = std::move(c[swaps[i]]);
        c[swaps[i]] = std::move(first);
    }
}

// Leaves only the elements at these indices, in this order.
template <class C> void keep_only(C& c, const int* order, word count) {
    gatun::to_front(c, order, up_to(count, c.size()), 0);
    c.erase(std::next(c.begin(), static_cast<std::ptrdiff_t>(count)), c.end());
}

}  // namespace gatun

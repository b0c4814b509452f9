// Arrays and optionals as blocks, and checked access to containers.
#pragma once

#include <initializer_list>
#include <iterator>
#include <vector>

#include "words.hpp"

namespace gatun {

// The mapper only asks for this where Java's elements have the layout of T.
template <class V> V packed(word block) {
    const typename V::value_type* first = elements<const typename V::value_type>(block);
    return V(first, first + length(block));
}

template <class V> inline void reserve(V&, std::size_t) {}
template <class T> inline void reserve(std::vector<T>& values, std::size_t size) { values.reserve(size); }

template <class V, class Convert> V collect(word block, Convert convert) {
    V values;
    gatun::reserve(values, count(block));
    for (std::size_t i = 0; i < count(block); i++) values.insert(values.end(), convert(payload(block)[i]));
    return values;
}

template <class V, class T> V copies(word block) {
    return collect<V>(block, [](word object) { return T(*pointer<const T*>(object)); });
}

template <class V> struct View {
    template <class T> static V over(T* first, std::size_t size) { return V(first, size); }
};

// Only the compiler may make one, but every standard library lays it out in one of two ways.
template <class T> struct View<std::initializer_list<T>> {
    static std::initializer_list<T> over(const T* first, std::size_t size) {
#ifdef _MSC_VER
        return std::initializer_list<T>(first, first + size);
#else
        struct Layout {
            const T* first;
            std::size_t size;
        };
        static_assert(sizeof(Layout) == sizeof(std::initializer_list<T>), "unknown layout of initializer_list");
        // As a member, since GCC warns of returning a local list.
        struct Made {
            std::initializer_list<T> list;
        } made;
        const Layout layout = {first, size};
        std::memcpy(static_cast<void*>(&made), &layout, sizeof layout);
        return made.list;
#endif
    }
};

// A view of a fixed extent must not be made over another number of elements.
template <class V> auto check_extent(std::size_t size, int) -> decltype(void(V::extent)) {
    const std::size_t extent = V::extent;
    if (extent != static_cast<std::size_t>(-1) && extent != size) {
        refuse(Fault::Index, "The view takes %lld elements, not %lld", extent, size);
    }
}
template <class V> void check_extent(std::size_t, ...) {}

template <class V, class T> V view(T* first, std::size_t size) {
    check_extent<V>(size, 0);
    return View<V>::over(first, size);
}
template <class V, class T> V view_block(word block) { return view<V>(gatun::elements<T>(block), length(block)); }
template <class V, class C> V view_of(C&& elements) { return view<V>(elements.data(), elements.size()); }

// The elements of a Java array as a C array. One more that is empty follows them, since many such arrays end in null.
template <class V, class T> V many_of(std::vector<T>& elements) { return elements.emplace_back(), (V) elements.data(); }
template <class V, class T> V many_of(std::vector<T>&& elements) { return many_of<V>(elements); }

template <class T, class C> word pack(const C& values) {
    const word block = address(allocate(values.size(), values.size() * sizeof(T)));
    T* next = payload<T>(block);
    for (const T value : values) *next++ = value;
    return block;
}

// For a container that Java keeps until it has read the block.
template <class T, class C>
auto lend_elements(const C& values, int) -> typename std::enable_if<
    std::is_same<Bare<typename std::remove_pointer<decltype(values.data())>::type>, T>::value, word>::type {
    const word block = address(allocate(~static_cast<std::size_t>(values.size()), sizeof(word)));
    *payload(block) = address(values.data());
    return block;
}
template <class T, class C> word lend_elements(const C& values, long) { return pack<T>(values); }

// The block of each string lies inside the one that lists them, which spares an allocation and a release for each.
template <class C> word texts(const C& values) {
    const auto room = [](std::size_t size) { return sizeof(Block) + (size + sizeof(word) - 1) / sizeof(word) * sizeof(word); };
    std::size_t strings = 0, bytes = 0;
    for (const auto& value : values) strings++, bytes += sizeof(word) + room(value.size());
    const word block = address(allocate(strings, bytes));
    word* listed = payload(block);
    word next = address(listed + strings);
    for (const auto& value : values) {
        *pointer<Block*>(next) = Block{nullptr, static_cast<word>(value.size())};
        if (value.size()) std::memcpy(payload<char>(next), value.data(), value.size());
        *listed++ = next;
        next += room(value.size());
    }
    return block;
}

template <class C, class Convert> word spread(C&& values, Convert convert) {
    std::vector<word> words;
    for (const auto& value : values) words.push_back(convert(value));
    return pack<word>(words);
}

inline word cell(word value) { return pack<word>(std::initializer_list<word>{value}); }

template <class O, class Convert> word from_optional(O&& optional, Convert convert) {
    return optional ? cell(convert(*std::forward<O>(optional))) : 0;
}

// An optional that passes as a pointer to its value.
template <class T> struct Pointed {
    bool present = false;
    T value;

    Pointed() = default;
    template <class InPlace> Pointed(InPlace, T given) : present(true), value(std::move(given)) {}
    operator const T*() const { return present ? &value : nullptr; }
};

// The keys or the values of a map, as a range of references.
template <class T> struct Parts {
    struct Iterator {
        T* const* at;
        T& operator*() const { return **at; }
        void operator++() { ++at; }
        bool operator!=(const Iterator& other) const { return at != other.at; }
    };
    std::vector<T*> parts;

    std::size_t size() const { return parts.size(); }
    Iterator begin() const { return Iterator{parts.data()}; }
    Iterator end() const { return Iterator{parts.data() + parts.size()}; }
};

template <class M> Parts<const typename M::key_type> keys(M& map) {
    Parts<const typename M::key_type> keys;
    for (auto& entry : map) keys.parts.push_back(std::addressof(entry.first));
    return keys;
}

template <class M> Parts<typename M::mapped_type> values(M& map) {
    Parts<typename M::mapped_type> values;
    for (auto& entry : map) values.parts.push_back(std::addressof(entry.second));
    return values;
}

inline std::size_t index(word i, std::size_t size) {
    if (i < 0 || static_cast<std::size_t>(i) >= size) {
        refuse(Fault::Index, "Index %lld out of bounds for length %lld", i, static_cast<long long>(size));
    }
    return static_cast<std::size_t>(i);
}

inline std::size_t size(word n) {
    if (n < 0) refuse(Fault::Index, "A size cannot be %lld", n);
    return static_cast<std::size_t>(n);
}

// A size, or a place between elements.
inline std::size_t up_to(word n, std::size_t most) { return n == static_cast<word>(most) ? most : index(n, most); }

template <class C> auto nth(C& c, std::size_t i, std::random_access_iterator_tag) -> decltype(c.begin()) {
    return c.begin() + static_cast<std::ptrdiff_t>(i);
}

// A list is walked from its nearer end.
template <class C> auto nth(C& c, std::size_t i, std::bidirectional_iterator_tag) -> decltype(c.begin()) {
    const std::ptrdiff_t before = static_cast<std::ptrdiff_t>(i), after = static_cast<std::ptrdiff_t>(c.size() - i);
    return before < after ? std::next(c.begin(), before) : std::prev(c.end(), after);
}

template <class C> auto position(C& c, word i) -> decltype(c.begin()) {
    return gatun::nth(c, index(i, c.size()), typename std::iterator_traits<decltype(c.begin())>::iterator_category());
}

template <class C> auto at(C& c, word i) -> decltype(*c.begin()) { return *position(c, i); }

// In the three standard libraries a vector begins with the two ends of its elements, unless it is built for debugging.
inline bool vectors_begin_with_their_ends() {
    const std::vector<short> sample(3);
    const short* words[2];
    std::memcpy(words, static_cast<const void*>(&sample), sizeof words);
    return words[0] == sample.data() && words[1] == sample.data() + sample.size();
}

template <class V, class T> constexpr bool holds() { return std::is_same<typename V::value_type, T>::value; }

template <class V, class T = typename V::value_type> constexpr bool holds_numbers(std::size_t bytes) {
    return (std::is_arithmetic<T>::value || std::is_enum<T>::value) && sizeof(T) == bytes;
}

// Returns the entry of a method that Java may do in the vector's memory; see dev.gatun.runtime.glue.Vectors.
template <class V, class T = typename V::value_type> inline word stride_or(bool fits, word thunk) {
    const bool plain = std::is_same<V, std::vector<T>>::value && !std::is_same<T, bool>::value;
    return fits && plain && thunk && vectors_begin_with_their_ends() ? ~static_cast<word>(sizeof(T)) : thunk;
}

template <class C> C& non_empty(C& c) {
    if (c.empty()) refuse(Fault::NoSuchElement, "The container is empty");
    return c;
}

template <class F> F& with_state(F& future) {
    if (!future.valid()) refuse(Fault::State, "This future has no state, or its result was taken");
    return future;
}

template <class C> typename C::value_type take_back(C& c) {
    typename C::value_type last(std::move(non_empty(c).back()));
    c.pop_back();
    return last;
}

template <class A, class V> A to_array(V values) {
    A array = A();
    if (values.size() != array.size()) {
        refuse(Fault::Index, "The array takes %lld elements, not %lld", array.size(), values.size());
    }
    for (std::size_t i = 0; i < array.size(); i++) array[i] = std::move(values[i]);
    return array;
}

template <class S> auto subspan(S span, word from, word size) -> decltype(span.subspan(0, 0)) {
    const std::size_t first = up_to(from, span.size());
    return span.subspan(first, up_to(size, span.size() - first));
}

template <class M> typename M::mapped_type& find(M& map, const typename M::key_type& key) {
    auto found = map.find(key);
    if (found == map.end()) refuse(Fault::NoSuchElement, "The map has no such key");
    return found->second;
}

// operator[] would need a default constructor.
template <class M, class K, class V> void put(M& map, K&& key, V&& value) {
    auto found = map.find(key);
    if (found == map.end()) {
        map.emplace(std::forward<K>(key), std::forward<V>(value));
    } else {
        found->second = std::forward<V>(value);
    }
}

template <class V> V& holding(V& variant, std::size_t wanted) {
    if (variant.index() != wanted) {
        refuse(Fault::State, "The variant holds alternative %lld, not %lld", variant.index(), wanted);
    }
    return variant;
}

}  // namespace gatun

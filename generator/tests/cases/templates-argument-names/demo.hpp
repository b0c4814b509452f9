#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

namespace kit {
struct Part { int id = 1; };
enum class Color { Red, Green };
template <typename T>
struct Tag {};
template <typename T, bool Sorted>
struct Bag {};
template <Color C>
struct Paint {};
template <typename... Ts>
struct Pack { int count() const { return sizeof...(Ts); } };
template <template <typename> class Holder, typename T>
struct Via { Holder<T> held; };
template <int N>
struct Shift { int by() const { return N; } };
template <typename Signature>
struct Slot;
template <typename R, typename A>
struct Slot<R(A)> { R fire(A a) const { return R(a) + 1; } };
template <typename T = int>
struct Plain { T value = 3; };
template <typename T>
using Row = std::vector<T>;
template <typename T>
using Tagged = Tag<T>;

using Ids = std::vector<int>;
using Scores = std::map<std::string, double>;
struct Outer {
    template <typename T>
    struct Inner { T value = 4; };
    Inner<int> inner;
};

inline Tag<bool> of_bool() { return {}; }
inline Tag<std::int8_t> of_int8() { return {}; }
inline Tag<std::uint8_t> of_uint8() { return {}; }
inline Tag<unsigned short> of_ushort() { return {}; }
inline Tag<std::int64_t> of_int64() { return {}; }
inline Tag<const int> of_const() { return {}; }
inline Tag<std::size_t> of_size() { return {}; }
inline Tag<Color> of_enum() { return {}; }
inline Tag<std::vector<Part>> of_vector() { return {}; }
inline Tagged<float> through_alias_template() { return {}; }
inline Ids aliased_vector() { return {}; }
inline Row<double> row() { return {}; }
inline Scores aliased_map() { return {}; }
inline std::vector<std::uint64_t> wide() { return {}; }
inline std::vector<bool> flags() { return {}; }
inline std::vector<std::vector<int>> nested() { return {}; }
inline std::unordered_map<int, Part> hashed() { return {}; }
inline std::unordered_set<std::string> hashed_set() { return {}; }
inline std::array<float, 3> fixed() { return {}; }
inline std::tuple<int, bool> tuple() { return {}; }
inline std::variant<int, Part> variant() { return {}; }

// The contract gives these no name, but they must stay apart.
inline Tag<void> of_void() { return {}; }
inline Tag<Part> of_class() { return {}; }
inline Tag<Part*> of_pointer() { return {}; }
inline Tag<Part&> of_reference() { return {}; }
inline Tag<char> of_char() { return {}; }
inline Bag<int, true> sorted() { return {}; }
inline Bag<int, false> unsorted() { return {}; }
inline Paint<Color::Red> red() { return {}; }
inline Paint<Color::Green> green() { return {}; }
inline Pack<> empty_pack() { return {}; }
inline Pack<int, float, Part> full_pack() { return {}; }
inline Via<Plain, short> via() { return {}; }
inline Shift<-1> left() { return {}; }
inline Shift<1> right() { return {}; }
inline Slot<double(int)> slot() { return {}; }
inline Plain<> plain() { return {}; }

// Holds the name that Tag<double> would take.
struct DoubleTag { int id = 9; };
inline Tag<double> of_double() { return {}; }
}  // namespace kit

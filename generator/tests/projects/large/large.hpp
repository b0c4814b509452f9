// The habits of a large library, in small.
#pragma once
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace core {

namespace detail {
struct Token {
    int secret() const { return 1; }
};
struct Unreached {};
inline int helper() { return 2; }
}  // namespace detail

inline int redeem(const detail::Token&) { return 3; }
inline std::string make() { return "core"; }

struct Counted {
    static inline int alive = 0;
    int count = 0;
    Counted() { alive++; }
    Counted(const Counted&) = delete;
    virtual ~Counted() { alive--; }
};
struct Leaf : Counted {};
struct Holder {
    Leaf part;
};

// It counts in the object, and tells the first count from a later one.
template <class T> class Ref {
    T* object_ = nullptr;

public:
    Ref() = default;
    explicit Ref(std::unique_ptr<T> object) : object_(object.release()) { object_->count = 1; }
    Ref(const Ref& other) : object_(other.object_) {
        if (object_) object_->count++;
    }
    Ref(Ref&& other) : object_(other.object_) { other.object_ = nullptr; }
    ~Ref() {
        if (object_ && --object_->count == 0) delete object_;
    }
    static Ref again(T* object) {
        Ref ref;
        ref.object_ = object;
        object->count++;
        return ref;
    }
    T* get() const { return object_; }
};
template <class A, class B> bool operator==(const Ref<A>& a, const Ref<B>& b) { return a.get() == b.get(); }

inline std::vector<Ref<Counted>>& kept() {
    static std::vector<Ref<Counted>> all;
    return all;
}
inline void keep(Ref<Counted> object) { kept().push_back(std::move(object)); }
inline void drop_all() { kept().clear(); }
inline Ref<Leaf> make_leaf() { return Ref<Leaf>(std::make_unique<Leaf>()); }

template <class T> struct View {
    const T* first;
    std::size_t length;
    View(const T* at, std::size_t n) : first(at), length(n) {}
    const T* data() const { return first; }
    std::size_t size() const { return length; }
};
template <class T> struct MaybeView {
    std::size_t length;
    template <class U = View<T>, std::enable_if_t<std::is_convertible_v<U&&, View<T>>, bool> = true>
    MaybeView(U&& view) : length(View<T>(view).size()) {}
};
inline int length(View<int> view) { return static_cast<int>(view.size()); }
inline int maybe_length(MaybeView<int> view) { return static_cast<int>(view.length); }

struct Number {
    double value;
    Number(double given) : value(given) {}
};
inline double or_seven(std::optional<Number> number) { return number ? number->value : 7; }

inline int twice(int x) { return 2 * x; }
template <class T> int twice(const std::vector<T>& values) { return 2 * static_cast<int>(values.size()); }

struct Chain {
    template <class... A> int forward(A&&... arguments) { return sizeof...(arguments); }
};
template <class Value> bool is_set(Value& value) { return value != nullptr; }

struct TheFirstOfSeveralClassesWhoseNamesAreVeryLongIndeed {};
template <class A, class B> struct Both {};
using Long = TheFirstOfSeveralClassesWhoseNamesAreVeryLongIndeed;
inline Both<Both<Both<Long, Long>, Both<Long, Long>>, Both<Long, Long>> nested() { return {}; }

// More than one shard holds, and one function that nothing defines.
#define TEN(M, p) M(p##0) M(p##1) M(p##2) M(p##3) M(p##4) M(p##5) M(p##6) M(p##7) M(p##8) M(p##9)
#define NUMBERED(n) inline int f##n() { return n; }
#define HUNDRED(p)                                                                                          \
    TEN(NUMBERED, p##0) TEN(NUMBERED, p##1) TEN(NUMBERED, p##2) TEN(NUMBERED, p##3) TEN(NUMBERED, p##4) \
    TEN(NUMBERED, p##5) TEN(NUMBERED, p##6) TEN(NUMBERED, p##7) TEN(NUMBERED, p##8) TEN(NUMBERED, p##9)
HUNDRED(1) HUNDRED(2) HUNDRED(3) HUNDRED(4) HUNDRED(5) HUNDRED(6) HUNDRED(7) HUNDRED(8) HUNDRED(9)
HUNDRED(10) HUNDRED(11) HUNDRED(12)
int defined();
int never_defined();

}  // namespace core

namespace api {
inline std::string make() { return "api"; }
}  // namespace api

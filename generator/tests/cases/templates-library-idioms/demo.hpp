#pragma once
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace lib {
// Pimpl: only the library can destroy one.
class Engine {
public:
    Engine();
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();
    int power() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};
inline Engine build_engine() { return {}; }

// These claim to be copyable until someone tries.
struct Garage {
    std::vector<std::unique_ptr<Engine>> engines;
    std::map<int, Engine> by_bay;
};
inline Garage stocked() { Garage g; g.engines.push_back(std::make_unique<Engine>()); g.by_bay[1]; return g; }
inline int demolish(Garage g) { return static_cast<int>(g.engines.size()); }

// Can be returned, though neither copied nor moved.
struct Pinned {
    explicit Pinned(int v) : value(v) {}
    Pinned(Pinned&&) = delete;
    int value;
};
inline Pinned pin(int v) { return Pinned(v); }

template <typename T, typename E = std::string>
class Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    static Result failure(E error) { return Result(std::move(error), 0); }
    explicit operator bool() const { return state_.index() == 0; }
    const T& value() const& { return std::get<0>(state_); }
    T&& value() && { return std::get<0>(std::move(state_)); }
    const T* operator->() const { return &value(); }
    const E& error() const { return std::get<1>(state_); }

private:
    Result(E error, int) : state_(std::in_place_index<1>, std::move(error)) {}
    std::variant<T, E> state_;
};
template <typename E>
class Result<void, E> {
public:
    bool ok() const { return true; }
};
inline Result<Engine> start(bool fuel) { return fuel ? Result<Engine>(Engine()) : Result<Engine>::failure("dry"); }
inline Result<int> parse() { return 4; }
inline Result<void> flush() { return {}; }

// The tag is never defined.
template <typename Tag>
struct Id {
    int value;
    friend bool operator<(Id x, Id y) { return x.value < y.value; }
};
using UserId = Id<struct UserTag>;
inline UserId next_user(UserId id) { return {id.value + 1}; }

// Names an instance that cannot exist.
template <typename T>
struct Holder { T held; };
struct Incomplete;
inline bool is_empty(const Holder<Incomplete>* h) { return !h; }

template <typename T>
class Chain {
    struct Node {
        T value;
        std::unique_ptr<Node> next;
    };

public:
    template <bool Const>
    class Walker {
    public:
        using reference = std::conditional_t<Const, const T&, T&>;
        reference operator*() const { return node_->value; }
        Walker& operator++() { node_ = node_->next.get(); return *this; }
        bool operator!=(const Walker& o) const { return node_ != o.node_; }

    private:
        friend class Chain;
        explicit Walker(Node* n) : node_(n) {}
        Node* node_;
    };
    using iterator = Walker<false>;
    using const_iterator = Walker<true>;

    void prepend(T v) { head_.reset(new Node{std::move(v), std::move(head_)}); }
    template <typename... Args>
    void emplace(Args&&... args) { prepend(T(std::forward<Args>(args)...)); }
    iterator begin() { return iterator(head_.get()); }
    iterator end() { return iterator(nullptr); }
    const_iterator begin() const { return const_iterator(head_.get()); }
    const_iterator end() const { return const_iterator(nullptr); }
    void each(const std::function<void(const T&)>& f) const { for (const T& v : *this) f(v); }

private:
    std::unique_ptr<Node> head_;
};
using Words = Chain<std::string>;

struct Bag {
    std::vector<int>::const_iterator begin() const { return items.begin(); }
    std::vector<int> items{1, 2};
};

struct Closer { void operator()(Pinned* p) const { ++closed; delete p; } static inline int closed = 0; };
inline std::unique_ptr<Pinned, Closer> open_pinned() { return std::unique_ptr<Pinned, Closer>(new Pinned(6)); }
}  // namespace lib

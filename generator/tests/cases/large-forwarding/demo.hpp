#pragma once
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

struct Options {
    int width = 1;
};

struct LayerImpl {
    LayerImpl(int rows, int columns = 2) : cells(rows * columns) {}
    explicit LayerImpl(const Options& options) : cells(options.width) {}
    int cells;
};

template <class Held> class Holder {
    std::shared_ptr<Held> held;

public:
    template <class Head, class... Tail, class = decltype(Held(std::declval<Head>(), std::declval<Tail>()...))>
    explicit Holder(Head&& head, Tail&&... tail) : held(new Held(std::forward<Head>(head), std::forward<Tail>(tail)...)) {}
    Held* get() const { return held.get(); }
};
struct Layer : Holder<LayerImpl> {
    using Holder::Holder;
};

class Pool {
    Pool(std::string name, int size) : text(name + std::to_string(size)) {}

public:
    std::string text;
    template <class... A> static std::shared_ptr<Pool> open(bool shared, A&&... a) {
        return shared ? std::shared_ptr<Pool>(new Pool(std::forward<A>(a)...)) : nullptr;
    }
};

template <class T> struct Stack {
    std::vector<T> items;
    template <class... A> T& emplace(A&&... a) { return items.emplace_back(std::forward<A>(a)...); }
};
using Layers = Stack<LayerImpl>;

template <class T, class... A> std::shared_ptr<T> make(A&&... a) { return std::make_shared<T>(std::forward<A>(a)...); }

template <class F> int twice(F f) { return f(f(1)); }

template <class T = int> struct Cell {
    T value = 4;
};
inline Cell<> cell() { return {}; }

#pragma once
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <string>

namespace scene {
struct Node {
    Node() { ++alive_; }
    Node(const Node&) { ++alive_; }
    virtual ~Node() { --alive_; }
    static int alive() { return alive_; }
    int id = 1;

private:
    static inline std::atomic<int> alive_{0};
};
struct Emitter {
    virtual ~Emitter() = default;
    int watts = 60;
};
struct Lamp : Node, Emitter { int bulbs = 2; };
struct Mesh : Node {};

inline std::unique_ptr<Node> make_lamp() { return std::make_unique<Lamp>(); }
inline Node* new_mesh() { return new Mesh; }
inline void* new_erased_lamp() { return new Lamp; }
inline int consume(std::unique_ptr<Emitter> e) { return e->watts; }

struct Vertex {
    float x;
    int color;
};
inline int sum_colors(const Vertex* v, int n) { return n ? v->color + sum_colors(v + 1, n - 1) : 0; }

struct alignas(64) Block { char bytes[64]; };

struct Name {
    Name() = default;
    Name& operator=(const Name&) = delete;
    std::string text = "name";
};

// Uses its own allocator, which must also free it.
struct Pooled {
    static void* operator new(std::size_t n) { ++blocks; return std::malloc(n); }
    static void operator delete(void* p) { --blocks; std::free(p); }
    static inline int blocks = 0;
    int value = 3;
};
inline Pooled* new_pooled() { return new Pooled; }

class Managed {
public:
    static Managed* open() { return new Managed; }
    void destroy() { delete this; }
    int value = 4;

private:
    ~Managed() = default;
};
}  // namespace scene

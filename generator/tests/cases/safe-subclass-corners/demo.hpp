#pragma once
#include <atomic>
#include <string>
#include <typeinfo>
#include <vector>

struct Shape {
    virtual ~Shape() = default;
    virtual std::string name() const { return "shape"; }
    virtual int sides() const { return 0; }
    virtual int scaled(int by = 2) const { return by; }
    virtual int secret() const { return 1; }
    virtual int fixed() const { return 1; }
};

struct Square : Shape {
    explicit Square(int size) : size(size) {}
    int sides() const override { return 4; }
    int fixed() const final { return 2; }
    int size;

private:
    int secret() const override { return 2; }
};

inline std::string describe(const Shape& s) {
    return s.name() + " " + std::to_string(s.sides()) + " " + std::to_string(s.scaled()) + " " + std::to_string(s.secret()) + " " + std::to_string(s.fixed());
}
inline bool is_plain_square(const Shape& s) { return typeid(s) == typeid(Square); }

// A tree that deletes its nodes, and gets some of them from a factory that Java implements.
struct Node {
    static inline std::atomic<int> n{0};
    Node() { ++n; }
    Node(const Node&) = delete;
    virtual ~Node() {
        for (Node* child : children) delete child;
        --n;
    }
    virtual int weight() const { return 1; }
    virtual Node* sprout() { return new Node; }
    void add(Node* child) { children.push_back(child); }
    void grow() { add(sprout()); }
    int total() const {
        int sum = weight();
        for (Node* child : children) sum += child->total();
        return sum;
    }
    static int alive() { return n; }

private:
    std::vector<Node*> children;
};
struct Leaf : Node {};

#pragma once
#include <algorithm>
#include <atomic>
#include <vector>

inline std::atomic<int> objects{0};
inline int alive() { return objects; }

// A parent deletes its children, which do not tell it when they go.
class Node {
    int id_;
    Node* parent_;
    std::vector<Node*> children_;

public:
    explicit Node(int id, Node* parent = nullptr) : id_(id), parent_(parent) {
        ++objects;
        if (parent) parent->children_.push_back(this);
    }
    Node(const Node&) = delete;
    virtual ~Node() {
        for (Node* child : children_) delete child;
        --objects;
    }
    void adopt(Node* child) { children_.push_back(child); }
    void move_under(Node* above) {
        parent_ = above;
        above->children_.push_back(this);
    }
    int total() const {
        int sum = id_;
        for (Node* child : children_) sum += child->total();
        return sum;
    }
    int above() const { return parent_->id_; }
};

// A leaf has no virtual destructor, so it cannot say that it was deleted.
struct Leaf {
    explicit Leaf(int id) : id(id) { ++objects; }
    ~Leaf() { --objects; }
    int id;
};

class Branch {
    std::vector<Leaf*> leaves_;
    void clear() {
        for (Leaf* leaf : leaves_) delete leaf;
    }

public:
    Branch() = default;
    Branch(const Branch&) = delete;
    ~Branch() { clear(); }
    void grow(Leaf* leaf) { leaves_.push_back(leaf); }
};

// An observer leaves its subject as it goes, so it must go first.
struct Observer;
struct Subject {
    Subject() { ++objects; }
    ~Subject() { --objects; }
    int count() const { return observers.size(); }

private:
    friend Observer;
    std::vector<Observer*> observers;
};

struct Observer {
    explicit Observer(Subject& subject) : subject(subject) {
        ++objects;
        subject.observers.push_back(this);
    }
    Observer(const Observer&) = delete;
    ~Observer() {
        subject.observers.erase(std::find(subject.observers.begin(), subject.observers.end(), this));
        --objects;
    }

private:
    Subject& subject;
};

// A link only points to the next, which does not keep it.
struct Link {
    explicit Link(Link* next) : next(next) { ++objects; }
    Link(const Link&) = delete;
    ~Link() { --objects; }
    Link* next;
};

// Functions with no receiver store things too.
struct Basket {
    std::vector<Leaf*> leaves;
};
inline Leaf* favourite_leaf = nullptr;
inline void drop_in(Basket* basket, Leaf* leaf) { basket->leaves.push_back(leaf); }
inline void set_favourite(Leaf* leaf) { favourite_leaf = leaf; }
inline bool is_favourite(Leaf* leaf) { return favourite_leaf == leaf; }

#pragma once

template <class T> class Param {
    T* pointer;

public:
    Param(T* pointer) : pointer(pointer) {}
    T* operator->() const { return pointer; }
};

template <class P> struct NotNull {
    NotNull(P pointer) : pointer(pointer) {}
    P pointer;
};

template <class T> struct Owner {
    Owner(T* pointer) : pointer(pointer) {}
    Owner(const Owner&) = delete;
    ~Owner() { delete pointer; }
    T* pointer;
};

struct Tagged {
    long tag = 0;
};
struct Cell {
    virtual ~Cell() {}
    int value = 1;
};
struct Doubled : Cell, Tagged {
    Doubled() { value = 2; }
};

inline void add(Param<const Cell> from, Param<Cell> to) { to->value += from->value; }
inline int value_of(NotNull<Cell*> cell) { return cell.pointer->value; }
inline int consume(const Owner<Cell>& cell) { return cell.pointer->value; }

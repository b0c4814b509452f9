#pragma once
#include <cstring>

struct Node {
    static inline int alive = 0;
    int id;
    explicit Node(int id) : id(id) { alive++; }
    ~Node() { alive--; }
};

struct Chain {
    Node* head = nullptr;
    const char* name = "";

    // It keeps `head` and `name`, and only reads `probe` and writes `out`.
    void link(Node* head, const char* name, Node* probe, int* out) {
        this->head = head;
        this->name = name;
        *out = probe->id;
    }
};

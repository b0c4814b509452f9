#pragma once

struct node {
    int value;
    struct node* next;
};

static inline int value_at(void* memory) {
    struct node* node = memory;
    return node->value;
}

static inline int count_calls(void) {
    static int calls;
    return ++calls;
}

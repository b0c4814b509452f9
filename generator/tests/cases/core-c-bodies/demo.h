/* Valid C whose static functions are not valid C++. */
#pragma once
#include <stdlib.h>

#include "parts/node.h"

enum colour { RED, GREEN, BLUE };

static inline struct node* push(struct node* next, int new) {
    struct node* made = malloc(sizeof *made);
    *made = (struct node){.next = next, .value = new};
    count_calls();
    return made;
}

static inline enum colour after(enum colour colour) { return (colour + 1) % 3; }

static inline void release(void* restrict memory) { free(memory); }

static inline double squares(int index) {
    static const double table[] = {[2] = 4, [3] = 9};
    return _Generic(index, int: table[index], default: -1);
}

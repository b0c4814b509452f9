#include <stdlib.h>

typedef enum tide tide_t;
enum tide { EBB = 2, FLOOD = 5 };
struct lock {
    struct gate { int new; } upper;
    struct { int level; } water;
};
const int spare_locks;
#define DEPTH(l) ((l)->water.level)

static inline struct lock* build(tide_t class) {
    struct lock* made = malloc(sizeof *made);
    struct gate shut = {.new = class};
    *made = (struct lock){shut, {10 * class}};
    return made;
}

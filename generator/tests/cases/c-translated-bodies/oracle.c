#pragma GCC diagnostic ignored "-Wimplicit-int"
#include "demo.h"

int main(void) {
    printf("%g %d %d\n", trace(2, (const double[2][2]){{1, 2}, {3, 4.5}}), corner(2, 3, (int[2][3]){{1, 2, 3}, {4, 5, 6}}), first((int[]){7}));
    printf("%d %d %d %d %d\n", unspecified(), declared_twice(8), doubled(8), old_style(1, 2.5), implicit_int());
    printf("%d %d %d\n", only_inline(1), also_in_the_source(1), sum_of(3, 10, 20, 30));
    printf("%d ", next_ticket());
    printf("%d ", TICKET);
    printf("%d\n", next_ticket());

    int initial_depth = depth;
    visits += 10, depth = 100, screen.width = 1000;
    printf("%d ", visit());
    printf("%d %d %d\n%d\n", visits, screen.height, shared_depth, initial_depth);
    printf("%d %g %s %c %d %d\n", squares[3], half, greeting, letters[2], favourite, new_point(4)->x);

    printf("%zu %d %s %zu %d %lld %d %s %zu\n", CHARACTER_SIZE, BITS, KIND, ALIGNED, SAME, LEAST, ORIGIN.y, IS_SMALL ? "true" : "false", TIMES_SIZE(10));
    puts("unavailable");
}

#include <stdio.h>

#include "demo.h"

int main(void) {
    size_t sizes[] = {sizeof(struct around), sizeof(struct counters), sizeof(struct spaced), sizeof(struct wide),
        sizeof(struct loose), sizeof(struct tight), sizeof(struct partly), sizeof(halved), sizeof(struct flags),
        sizeof(struct holder), sizeof(union either), sizeof(struct exotic), sizeof(struct sized)};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) printf("%zu ", sizes[i]);
    printf("%d %lld %d %d\n", LARGEST, (long long) HUGE_ONE, MINUS, WIDTH);

    struct spaced swapped = swap((struct spaced){1.5f, 2.5f});
    printf("%g %g %d\n", swapped.x, swapped.y, after_gap(&(struct around){.after = 3}));
    struct counters counted = {.hits = 4, .total = 10};
    printf("%lld ", bump(&counted));
    printf("%d\n", counted.hits);
    printf("%d %d\n", wide_value(&(struct wide){.value = 5}), loose_value(&(struct loose){.value = 6}));
    printf("%lld %g\n", tight_sum((struct tight){0, 100, 7, 1 << 29}), partly_sum(&(struct partly){0, 1, 0.5}));
    printf("%g %d\n", halved_sum(&(halved){.real = 0.25, .inner.i = 3, .whole = 20}), flags_sum((struct flags){1, LARGEST, -3, TINY}));
    printf("%d %ld\n", holder_sum(&(struct holder){.sum = 7}), exotic_sum(&(struct exotic){.last = 8, .when.tv_sec = 60}));
}

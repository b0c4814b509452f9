#include "demo.h"

static int digits(int a, int b) { return 10 * a + b; }

int main(void) {
    class made = {9, 2};
    __builtin_printf("%d %d %d %d %d\n", delete(&made), namespace, try(digits, protected), explicit(&made), true);

    struct status answer;
    __builtin_printf("%lld %d ", total(&(struct handle){1}, (struct count){20}), status(&answer));
    __builtin_printf("%d\n", answer.code);
    __builtin_printf("%d %d\n", (struct box){2, 3}.height, corner_sum((struct corner){1, 2}, SOLID));
    __builtin_printf("%d %d %d %d\n", (struct bulb){40}.watts, ON, LAMP_LIMIT, SOON);
    __builtin_printf("%d %d %d %ld %d\n", EOF, random, remove(&(div_t){6}), abs(-2), std);
}

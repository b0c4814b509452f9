#include "demo.h"

const int tide_stations = 42;
const char tide_version[] = "8.0.1";
int tide_level;

int tide_rise(int by) { return tide_level += by; }

int tide_each(int count, int (*visit)(int)) {
    int sum = 0;
    while (count > 0) sum += visit(count--);
    return sum;
}

int NAME(void) { return 7; }

#pragma GCC diagnostic ignored "-Wimplicit-int"
#include "demo.h"

_Thread_local int shared_depth = 6;
extern int also_in_the_source(int x);
extern int only_inline(int x);

double trace(int n, const double cells[n][n]) { return n ? cells[0][0] + cells[n - 1][n - 1] : 0; }
int corner(int rows, int columns, int (*grid)[columns]) { return grid[rows - 1][columns - 1]; }
int first(const int values[const static 1]) { return values[0]; }
int unspecified() { return 21; }
int declared_twice(int value) { return -value; }
int doubled(int value) { return 2 * value; }
noreturn void stop(void) { abort(); }

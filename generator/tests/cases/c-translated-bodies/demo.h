/* Functions, variables and macros that only a C compiler can make sense of. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>

double trace(int n, const double cells[*][*]);
int corner(int rows, int columns, int (*grid)[columns]);
int first(const int values[const static 1]);
int unspecified();
int declared_twice();
int declared_twice(int value);
int never_defined(void);
noreturn void stop(void);
typedef int unary(int);
unary doubled;

static int old_style(c, f) char c; float f; { return c + (int) f; }
static implicit_int(void) { return 3; }
inline int only_inline(int x) { return x + 1; }
inline int also_in_the_source(int x) { return only_inline(x) + 1; }
static inline int calls_nothing_real(void) { return never_defined(); }
static inline int next_ticket(void) { static int ticket; return ++ticket; }
static inline int sum_of(int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    int sum = 0;
    while (count--) sum += va_arg(arguments, int);
    va_end(arguments);
    return sum;
}

typedef struct point { int x, y; const char* label; } point;
enum colour { RED, GREEN, BLUE };
static int visits;
static int visits = 5;
static _Thread_local int depth = 2;
extern _Thread_local int shared_depth;
static const short squares[] = {[2] = 4, [3] = 9};
static struct { int width, height; } screen = {.height = 3, .width = 4};
static const double half = 1 / 2.0;
static const char greeting[] = "ahoy";
static const char letters[3] = "abc";
static const enum colour favourite = 2;
static inline int visit(void) { return ++visits + depth + screen.width; }
static inline point* new_point(int x) { point* made = calloc(1, sizeof *made); return made->x = x, made; }

#define CHARACTER_SIZE sizeof('a') + 1
#define BITS _Generic(1.5f, float: 32, default: 0)
#define SPELL(word) #word
#define KIND SPELL(new float)
#define ALIGNED _Alignof(point)
#define SAME __builtin_types_compatible_p(unsigned, enum colour)
#define LEAST (-(1LL << 62) * 2)
#define ORIGIN ((point){.y = 2, .x = 1})
#define TICKET (next_ticket() * 100)
#define IS_SMALL (BLUE < 3)
#define TIMES_SIZE(n) (n * CHARACTER_SIZE)
#define GONE 1
#undef GONE

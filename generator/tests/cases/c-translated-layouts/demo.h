/* Types that only C can declare, and every way to move a field. */
#include <complex.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/time.h>

struct nothing {};
struct around { int before; struct nothing gap; int after; };

struct pair { short a, b, c; };
struct counters { char tag; atomic_int hits; _Atomic(struct pair) both; _Atomic long long total; _Atomic(void*) last; };

struct spaced { float x; _Alignas(8) float y; };
struct wide { char tag; alignas(32) int value; };
typedef int loose_int __attribute__((aligned(2)));
struct loose { char tag; loose_int value; };
struct __attribute__((packed)) tight { char tag; int value; unsigned low : 3, high : 30; };
struct partly { char tag; int value __attribute__((packed)); double real; };
#pragma pack(push, 2)
typedef struct { char tag; double real; struct { char c; int i; } inner; union { int whole; char part; }; } halved, *halved_ptr;
#pragma pack(pop)

enum __attribute__((packed)) small { TINY = 1, LARGEST = 200 };
enum big { HUGE_ONE = 0x100000000 };
enum { MINUS = -1, WIDTH = sizeof(struct tight) + sizeof('a') };
struct flags { _Bool on : 1; enum small size : 8; int : 0; signed level : 4; enum small other; };

struct tail { int count; short items[]; };
struct holder { struct tail head; int sum; };
union either { struct tail list; int first; };

typedef float lanes __attribute__((vector_size(16)));
struct exotic { char tag; double complex z; __int128 vast; lanes four; long double real; struct timeval when; int last; };
struct sized { char bytes[sizeof('a')]; __typeof__(((struct pair*) 0)->a) same; };
_Static_assert(sizeof(struct sized) == 6, "a character constant is an int");

static inline struct spaced swap(struct spaced s) { return (struct spaced){.y = s.x, .x = s.y}; }
static inline int after_gap(const struct around* a) { return a->after; }
static inline long long bump(struct counters* c) { return atomic_fetch_add(&c->hits, 1) + c->total; }
static inline int wide_value(const struct wide* w) { return w->value + (int) ((uintptr_t) w % 32); }
static inline int loose_value(const struct loose* l) { return l->value; }
static inline long long tight_sum(struct tight t) { return t.value + t.low + (long long) t.high; }
static inline double partly_sum(const struct partly* p) { return p->value + p->real; }
static inline double halved_sum(halved_ptr h) { return h->real + h->inner.i + h->whole; }
static inline int flags_sum(struct flags f) { return f.on + f.size + f.level + f.other; }
static inline int holder_sum(const struct holder* h) { return h->sum; }
static inline long exotic_sum(const struct exotic* e) { return e->last + e->when.tv_sec; }
static inline double magnitude(double complex z) { return creal(z); }

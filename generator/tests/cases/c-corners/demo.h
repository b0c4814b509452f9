#include <stdarg.h>
#include <stdio.h>
#include <sys/time.h>

/* A macro reaches a field inside a union by that field's own name. */
struct event {
    union {
        int code;
        float weight;
    } detail;
};
#define code detail.code

static inline struct timeval noon(void) {
    struct timeval time = {43200, 5};
    return time;
}

static inline int print(char* out, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out, 200, format, arguments);
    va_end(arguments);
    return length;
}

static inline const unsigned char* echo(const unsigned char* text) { return text; }

#define P10(p) long p##0, long p##1, long p##2, long p##3, long p##4, long p##5, long p##6, long p##7, long p##8, long p##9
static inline long too_many(P10(a), P10(b), P10(c), P10(d), P10(e), P10(f), P10(g), P10(h), P10(i), P10(j), P10(k), P10(l), P10(m)) {
    return a0 + m9;
}

#pragma once
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

/* A table that the library provides, reached through another. */
typedef struct Session Session;
typedef struct Engine {
    int (*Open)(const char* path, Session** out);
    int (*Print)(char* out, const char* format, ...);
    int (*Each)(int (*visit)(int item), int count);
    int (*Missing)(int code);
} Engine;
typedef struct Base {
    const Engine* (*GetEngine)(unsigned version);
    const char* (*Version)(void);
} Base;

static int open_session(const char* path, Session** out) { static int one; *out = (Session*) &one; return (int) strlen(path); }
static int print_to(char* out, const char* format, ...) {
    va_list more;
    va_start(more, format);
    int length = vsnprintf(out, 32, format, more);
    va_end(more);
    return length;
}
static int each_item(int (*visit)(int), int count) { int sum = 0; while (count) sum += visit(count--); return sum; }
static const Engine* get_engine(unsigned version) { static const Engine e = {open_session, print_to, each_item, NULL}; return &e; }
static const char* get_version(void) { return "1.2"; }
static inline const Base* GetBase(void) { static const Base base = {get_engine, get_version}; return &base; }

/* A struct that programs fill in keeps its accessors. */
typedef struct Hooks {
    long (*read)(const char* name, long size);
    void (*release)(void* data);
    int (*ready)(void);
} Hooks;
static inline long use_hooks(const Hooks* hooks) { return hooks->read("abc", 4); }

/* A table that a plugin hands out may be the program's own. */
typedef struct Codec { int (*encode)(int value); } Codec;
typedef struct Plugin { const Codec* (*codec)(void); } Plugin;
static inline int use_plugin(const Plugin* plugin) { return plugin->codec()->encode(20); }

/* A loader, as for OpenGL. */
typedef int (*scale_fn)(const float* values, int count);
typedef int (*flush_fn)(void);
typedef void (*any_fn)(void);
static scale_fn loaded_scale;
static flush_fn loaded_flush;
static int do_scale(const float* values, int count) { return (int) (2 * values[count - 1]); }
static int do_flush(void) { return 9; }
static inline void load(void) { loaded_scale = do_scale, loaded_flush = do_flush; }
static inline any_fn look_up(const char* name) { return strcmp(name, "flush") ? NULL : (any_fn) do_flush; }
#define GET(x) x
#define scale GET(loaded_scale)
#define flush loaded_flush

/* Callbacks with no typedef. */
static inline double twice(double (*f)(double)) { return f(f(1)); }
static inline double thrice(double (*f)(double)) { return f(f(f(1))); }
typedef struct AVeryLongNameOfAStructure AVeryLongNameOfAStructure;
typedef AVeryLongNameOfAStructure* Long;
static inline int wide(int (*test)(Long, Long, Long, Long)) { return test(0, 0, 0, 0); }
static inline int wider(int (*test)(Long, Long, Long, Long)) { return -test(0, 0, 0, 0); }

/* Macros. */
static char last_line[32];
static inline const char* log_at(int level, const char* file, int line, const char* format, ...) {
    va_list more;
    va_start(more, format);
    vsnprintf(last_line, sizeof last_line, format, more);
    va_end(more);
    return file && line > 0 ? last_line : "no place";
}
static inline int check_at(const char* file, int line, const char* what) { return (int) strlen(what); }
#define HERE __FILE__, __LINE__
#define log_info(...) log_at(1, __FILE__, __LINE__, __VA_ARGS__)
#define log_warn(format, ...) log_at(2, HERE, format, ##__VA_ARGS__)
#define check(what) check_at(HERE, what)
#define length_of(text) ((int) strlen(text))
enum Layer { Diffuse = 4 };
#define TEXTURE_BASE "$texture"
#define TEXTURE(n) TEXTURE_BASE, Diffuse, n
enum { CORNER_0 = 7 };
#define CORNER 1, 2
#define FIRST_TEXTURE TEXTURE(1.5)

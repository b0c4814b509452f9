#ifndef DEMO_H
#define DEMO_H
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* C only: no extern "C", and names that C++ reserves. */
#define KV_API extern
#define KV_OK 0
#define KV_FULL (KV_OK | (1 << 8))
#define KV_NO_ID ((kv_id)-1)

typedef uint32_t kv_id;
typedef struct kv_store kv_store;
typedef unsigned char kv_digest[4];

enum kv_kind { KV_TEXT, KV_NUMBER };

struct kv_entry {
    struct kv_key { const char* name; } key;
    enum kv_kind kind;
    union {
        int64_t number;
        const char* text;
    } as;
    struct kv_entry* next;
    bool dirty;
};

typedef struct kv_methods {
    int (*compare)(const struct kv_entry* left, const struct kv_entry* right);
    void (*log)(void* context, const char* message);
    void* context;
} kv_methods;

typedef struct {
    size_t length;
    char bytes[];
} kv_blob;

/* A function and a struct may share a name. */
struct kv_stat { int entries; };
KV_API int kv_stat(const kv_store* store, struct kv_stat* out);

KV_API int kv_open(kv_store** out, const kv_methods* methods);
KV_API void kv_close(kv_store* store);
KV_API int kv_add(kv_store* restrict store, struct kv_entry* restrict entry);
KV_API const struct kv_entry* kv_smallest(const kv_store* store);
KV_API int kv_rename(int class, int new);
KV_API void kv_hash(const char* text, kv_digest out);
KV_API kv_blob* kv_blob_of(const char* text);
KV_API void kv_free(void* memory);
KV_API int kv_printf(const char* format, ...);
KV_API int kv_vprintf(const char* format, va_list arguments);
KV_API bool kv_dump(FILE* out);
KV_API const char kv_version[];
static inline int kv_twice(int n) { return 2 * n; }
#endif

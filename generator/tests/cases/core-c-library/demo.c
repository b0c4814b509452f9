#include "demo.h"

#include <stdlib.h>
#include <string.h>

struct kv_store {
    kv_methods methods;
    struct kv_entry* first;
};

const char kv_version[] = "1.2";

int kv_open(kv_store** out, const kv_methods* methods) {
    *out = calloc(1, sizeof **out);
    (*out)->methods = *methods;
    return KV_OK;
}

void kv_close(kv_store* store) { free(store); }

int kv_add(kv_store* restrict store, struct kv_entry* restrict entry) {
    entry->next = store->first;
    store->first = entry;
    store->methods.log(store->methods.context, entry->key.name);
    return KV_OK;
}

const struct kv_entry* kv_smallest(const kv_store* store) {
    const struct kv_entry* best = store->first;
    for (const struct kv_entry* e = best; e; e = e->next) {
        if (store->methods.compare(e, best) < 0) best = e;
    }
    return best;
}

int kv_stat(const kv_store* store, struct kv_stat* out) {
    out->entries = 0;
    for (const struct kv_entry* e = store->first; e; e = e->next) out->entries++;
    return KV_OK;
}

int kv_rename(int class, int new) { return class - new; }

void kv_hash(const char* text, kv_digest out) { memcpy(out, text, sizeof(kv_digest)); }

kv_blob* kv_blob_of(const char* text) {
    kv_blob* blob = malloc(sizeof *blob + strlen(text));
    blob->length = strlen(text);
    memcpy(blob->bytes, text, blob->length);
    return blob;
}

void kv_free(void* memory) { free(memory); }

bool kv_dump(FILE* out) { return out != NULL; }

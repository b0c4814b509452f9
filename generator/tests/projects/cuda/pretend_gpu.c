/* Preloaded, this stands in for the driver and for the few calls that DirectFile makes, so that its routes for device
   memory can run with no GPU. As on a GPU, the host cannot touch that memory: its bytes are HIDDEN further on. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HIDDEN = 64 << 20, MEMORY_TYPE_DEVICE = 2, INVALID_FILE_OPEN_FLAG = 5019, MOST_AT_ONCE = 1 << 20 };

static char* device;
static size_t used;

static int on_device(const void* p) { return device && (const char*) p >= device && (const char*) p < device + HIDDEN; }
static char* bytes(const void* p) { return (char*) p + (on_device(p) ? HIDDEN : 0); }

int cuInit(unsigned flags) { return 0; }
int cuDeviceGetCount(int* count) { return *count = 1, 0; }

int cudaMalloc(void** memory, size_t size) {
    if (!device) {
        device = mmap(0, 2 * HIDDEN, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mprotect(device + HIDDEN, HIDDEN, PROT_READ | PROT_WRITE);
    }
    *memory = device + used;
    used += size;
    return used > HIDDEN;
}
int cudaFree(void* memory) { return 0; }

/* As on a GPU, a memset returns before it is done. Here it is done only when something waits for the stream. */
static struct { void* memory; int value; size_t size; } pending;

int cudaStreamSynchronize(void* stream) {
    if (pending.size) memset(bytes(pending.memory), pending.value, pending.size);
    return pending.size = 0, 0;
}
int cudaMemset(void* memory, int value, size_t size) {
    cudaStreamSynchronize(0);
    return pending.memory = memory, pending.value = value, pending.size = size, 0;
}
int cudaMemcpy(void* to, const void* from, size_t size, int kind) {
    cudaStreamSynchronize(0);
    return memcpy(bytes(to), bytes(from), size), 0;
}
int cudaPointerGetAttributes(int* type, const void* p) { return *type = on_device(p) ? MEMORY_TYPE_DEVICE : 0, 0; }

typedef struct { int error, driver; } Status;
typedef struct { int type; union { int fd; void* other; } handle; } Description;

/* It refuses O_DIRECT, as a file system may, and moves less than it is asked to. */
Status cuFileHandleRegister(long* handle, Description* file) {
    *handle = file->handle.fd;
    return (Status) {fcntl(file->handle.fd, F_GETFL) & O_DIRECT ? INVALID_FILE_OPEN_FLAG : 0, 0};
}
void cuFileHandleDeregister(long handle) {}

static size_t some(size_t size, const char* call) {
    FILE* log = fopen(getenv("PRETEND_GPU_LOG"), "a");
    fprintf(log, "%s\n", call);
    fclose(log);
    return size < MOST_AT_ONCE ? size : MOST_AT_ONCE;
}
ssize_t cuFileRead(long handle, char* memory, size_t size, off_t at, off_t skip) {
    return pread(handle, memory + HIDDEN + skip, some(size, "cuFileRead"), at);
}
ssize_t cuFileWrite(long handle, const char* memory, size_t size, off_t at, off_t skip) {
    return pwrite(handle, memory + HIDDEN + skip, some(size, "cuFileWrite"), at);
}

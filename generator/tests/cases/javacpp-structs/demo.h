#pragma once

typedef struct Point {
    short x, y;
} Point;
typedef struct Handle Handle;

typedef struct Frame {
    unsigned char** planes;
    int flags;
#define FRAME_KEY (1 << 3)
} Frame;
#define AFTER_FRAME 5

#define AT(x, y) {x, y}
#define CORNER AT(3, 4)

static inline Frame* first_frame(void) {
    static unsigned char plane[] = {7, 8};
    static unsigned char* planes[] = {plane, plane + 1};
    static Frame frame = {planes, FRAME_KEY};
    return &frame;
}
static inline void open_frame(Frame** out) { *out = first_frame(); }
static inline int is_null(Handle* handle) { return !handle; }

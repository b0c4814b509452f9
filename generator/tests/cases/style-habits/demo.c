#include "demo.h"
#include <stdlib.h>

struct vxGate_s { vxKind kind; int mode; };
static int alive;

const char* vxStatusString(vxStatus status) { return status ? "out of range" : "fine"; }
vxGate vxCreateGate(vxKind kind, vxModeFlags mode) {
    vxGate gate = (vxGate) malloc(sizeof *gate);
    gate->kind = kind;
    gate->mode = mode;
    alive++;
    return gate;
}
void vxDestroyGate(vxGate gate) { free(gate); alive--; }
int vxAlive(void) { return alive; }

vxModeFlags vxGateGetMode(vxGate gate) { return (vxModeFlags) gate->mode; }
void vxGateSetMode(vxGate gate, vxModeFlags mode) { gate->mode = mode; }
int vxGateRawMode(vxGate gate) { return gate->mode; }
void vxGateUpgrade(vxGate gate) { gate->kind = (vxKind) 77; gate->mode |= 4; }
vxKind vxGateGetKind(vxGate gate) { return gate->kind; }
int vxKindNumber(vxKind kind) { return kind; }

vxStatus vxGateGetSize(vxGate gate, int index, int* outWidth, double* outHeight) {
    *outWidth = 20 + gate->kind;
    *outHeight = 2.5;
    return index ? VX_ERROR_RANGE : VX_SUCCESS;
}
vxStatus vxGateGetHinge(vxGate gate, vxPoint* outHinge) { outHinge->x = gate->kind; outHinge->y = -1; return 0; }
vxStatus vxPeekLevel(vxGate gate, int* outLevel) { *outLevel += gate->kind; return 0; }
vxStatus vxGateNext(vxGate gate, int* cursor) { *cursor += gate->kind; return 0; }

long vxSum(size_t numValues, const int* values) {
    long sum = 0;
    while (numValues--) sum += values[numValues];
    return sum;
}
int vxReadBytes(vxGate gate, unsigned char* buffer, size_t size) {
    for (size_t i = 0; i < size; i++) buffer[i] = (unsigned char) (gate->kind + i);
    return size ? (int) size : -1;
}
int vxLabel(vxGate gate, const char* text, int length) { return gate && text ? length : -1; }
double vxTrace(const double* matrix, int n, int stride) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += matrix[i * stride + i];
    return sum;
}

int vxStart(int power) { return power; }
int vxParse(const char* text, vxError** error) {
    if (*text) return atoi(text);
    *error = (vxError*) malloc(sizeof **error);
    (*error)->message = "nothing to parse";
    alive++;
    return 0;
}
void vxFreeError(vxError* error) { free(error); alive--; }
size_t vxCountGates(vxGate gate, int extra) { return gate ? 1 + extra : 0; }
int vxCheckPower(int power) { return power > 0 ? 0 : 3; }
size_t vxMarkdownBytes(const char* text, size_t len) { return text ? len : 0; }

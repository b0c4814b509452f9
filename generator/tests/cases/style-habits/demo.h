#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif

typedef int vxStatus;
#define VX_SUCCESS 0
#define VX_ERROR_RANGE (-4)
#define VX_MAX_GATES 4

typedef struct vxGate_s* vxGate;
typedef struct { int code; const char* message; } vxError;
typedef struct { double x, y; } vxPoint;
typedef enum { VX_MODE_READ = 1, VX_MODE_WRITE = 2, VX_MODE_SYNC = 8 } vxModeFlags;
typedef enum { VX_KIND_NONE, VX_KIND_MITRE, VX_KIND_ROLLING, VX_KIND_SECTOR, VX_KIND_CUSTOM = 256 } vxKind;

const char* vxStatusString(vxStatus status);
vxGate vxCreateGate(vxKind kind, vxModeFlags mode);
void vxDestroyGate(vxGate gate);
int vxAlive(void);

vxModeFlags vxGateGetMode(vxGate gate);
void vxGateSetMode(vxGate gate, vxModeFlags mode);
int vxGateRawMode(vxGate gate);
void vxGateUpgrade(vxGate gate);
vxKind vxGateGetKind(vxGate gate);
int vxKindNumber(vxKind kind);

vxStatus vxGateGetSize(vxGate gate, int index, int* outWidth, double* outHeight);
vxStatus vxGateGetHinge(vxGate gate, vxPoint* outHinge);
vxStatus vxPeekLevel(vxGate gate, int* outLevel);
/* It reads the cursor too, so that is no output. */
vxStatus vxGateNext(vxGate gate, int* cursor);

long vxSum(size_t numValues, const int* values);
int vxReadBytes(vxGate gate, unsigned char* buffer, size_t size);
int vxLabel(vxGate gate, const char*, int);
/* The count is of rows, and not of the numbers. */
double vxTrace(const double* matrix, int n, int stride);

int vxStart(int power);
int vxParse(const char* text, vxError** error);
void vxFreeError(vxError* error);
size_t vxCountGates(vxGate gate, int extra);
int vxCheckPower(int power);
/* Its name only ends like "own". */
size_t vxMarkdownBytes(const char* text, size_t len);

#ifdef __cplusplus
}
#endif

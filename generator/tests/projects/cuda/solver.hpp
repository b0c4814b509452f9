// cuSOLVER's sparse functions take a descriptor that only cuSPARSE can make.
#include <cusolverSp.h>

inline int prepare() {
    cusolverSpHandle_t solver;
    cusparseMatDescr_t matrix;
    return cusolverSpCreate(&solver) + cusparseCreateMatDescr(&matrix);
}

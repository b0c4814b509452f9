#include <cuda_runtime_api.h>

inline int runtime_version() {
    int version = 0;
    const cudaError_t error = cudaRuntimeGetVersion(&version);
    return error == cudaSuccess ? version : -error;
}

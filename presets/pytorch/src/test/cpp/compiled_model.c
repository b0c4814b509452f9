/* Stands in for a model that AOTInductor compiled, which takes Python. It has the same interface, and returns its last input. */
#include <stddef.h>

int aoti_torch_delete_tensor_object(void* tensor);

int AOTInductorModelContainerCreateWithDevice(void** model) { return *model = "model", 0; }
int AOTInductorModelContainerDelete(void) { return 0; }
int AOTInductorModelContainerGetNumOutputs(void* model, size_t* count) { return *count = 1, 0; }

int AOTInductorModelContainerRun(void* model, void** inputs, size_t count, void** outputs) {
    for (size_t i = 0; i + 1 < count; i++) aoti_torch_delete_tensor_object(inputs[i]);
    return outputs[0] = inputs[count - 1], 0;
}

#define UNUSED(name) int AOTInductorModelContainer##name(void) { return 1; }
UNUSED(GetNumConstants) UNUSED(GetConstantName) UNUSED(GetConstantOriginalFQN) UNUSED(GetConstantDtype) UNUSED(GetCallSpec)
UNUSED(UpdateConstantBuffer) UNUSED(UpdateInactiveConstantBuffer) UNUSED(RunConstantFolding) UNUSED(SwapConstantBuffer)
UNUSED(FreeInactiveConstantBuffer) UNUSED(ExtractConstantsMap) UNUSED(UpdateUserManagedConstantBuffer) UNUSED(GetConstantsBlobSize)
int AOTInductorModelUpdateConstantsFromBlob(void) { return 1; }

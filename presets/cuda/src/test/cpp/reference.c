/* Compiles the kernel that it is given, as RealLibrariesTest does. */
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
    nvrtcProgram program;
    size_t size;
    if (argc != 2 || nvrtcCreateProgram(&program, argv[1], "twice.cu", 0, NULL, NULL) || nvrtcCompileProgram(program, 0, NULL)) return 1;
    nvrtcGetPTXSize(program, &size);
    char* ptx = malloc(size);
    nvrtcGetPTX(program, ptx);
    unsigned hash = 1;
    for (size_t i = 0; i < size; i++) hash = 31 * hash + ptx[i];
    printf("ptx %d\n", (int) hash);
}

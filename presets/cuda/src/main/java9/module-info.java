/** Java bindings of the CUDA runtime and driver, cuBLAS, NVRTC, cuSPARSE, cuSOLVER, cuFile and NCCL. */
open module dev.gatun.cuda {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.cuda;
    exports dev.gatun.cuda.global;
    exports dev.gatun.cuda.presets;
}

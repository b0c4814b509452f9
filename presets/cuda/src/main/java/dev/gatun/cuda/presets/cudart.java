package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** The CUDA runtime, and the types that all the libraries share. Programs use {@code dev.gatun.cuda.global.cudart}. */
@Properties(
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cudart",
        value =
                @Platform(
                        include = {
                            "cuda_runtime_api.h",
                            "driver_types.h",
                            "driver_functions.h",
                            "library_types.h",
                            "cuComplex.h"
                        },
                        // Other libraries include these for a type or two. They are the driver, and what only C++
                        // kernels use.
                        exclude = {"cuda.h", "cuda_runtime.h", "cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h"},
                        link = "cudart"))
@Stubbable(library = "cudart", version = "13", dll = "cudart64_13.dll", returns = "cudaErrorNoDevice")
public class cudart {}

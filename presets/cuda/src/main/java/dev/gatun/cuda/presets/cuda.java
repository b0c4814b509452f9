package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** The driver API. It is apart from the runtime, which must load where there is no driver. Programs use {@code dev.gatun.cuda.global.cuda}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cuda",
        value = @Platform(include = "cuda.h", link = "cuda"))
@Stubbable(library = "cuda", version = "1", dll = "nvcuda.dll", returns = "CUDA_ERROR_STUB_LIBRARY")
public class cuda {}

package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** NVRTC, which compiles kernels as a program runs. Programs use {@code dev.gatun.cuda.global.nvrtc}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.nvrtc",
        value = @Platform(include = "nvrtc.h", link = "nvrtc"))
@Stubbable(library = "nvrtc", version = "13", dll = "nvrtc64_130_0.dll", returns = "NVRTC_ERROR_INTERNAL_ERROR")
public class nvrtc {}

package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** NCCL. Programs use {@code dev.gatun.cuda.global.nccl}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.nccl",
        value = @Platform(include = "nccl.h", link = "nccl"))
@Stubbable(library = "nccl", version = "2", returns = "ncclUnhandledCudaError")
public class nccl {}

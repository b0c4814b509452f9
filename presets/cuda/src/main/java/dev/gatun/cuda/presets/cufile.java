package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** cuFile, of GPUDirect Storage. Programs use {@code dev.gatun.cuda.global.cufile}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cufile",
        value = @Platform(include = "cufile.h", link = "cufile"))
@Stubbable(library = "cufile", version = "0")
public class cufile {}

package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** cuSPARSE. Programs use {@code dev.gatun.cuda.global.cusparse}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cusparse",
        value = @Platform(include = "cusparse.h", link = "cusparse"))
@Stubbable(library = "cusparse", version = "12", dll = "cusparse64_12.dll", returns = "CUSPARSE_STATUS_NOT_INITIALIZED")
public class cusparse {}

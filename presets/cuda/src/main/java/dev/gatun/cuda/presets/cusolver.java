package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

/** cuSOLVER: dense, sparse and refactorization. Programs use {@code dev.gatun.cuda.global.cusolver}. */
@Properties(
        inherit = {cusparse.class, cublas.class},
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cusolver",
        value =
                @Platform(
                        include = {"cusolverDn.h", "cusolverSp.h", "cusolverRf.h"},
                        link = "cusolver"))
@Stubbable(library = "cusolver", version = "12", dll = "cusolver64_12.dll", returns = "CUSOLVER_STATUS_NOT_INITIALIZED")
public class cusolver {}

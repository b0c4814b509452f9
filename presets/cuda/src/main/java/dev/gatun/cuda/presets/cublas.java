package dev.gatun.cuda.presets;

import dev.gatun.runtime.annotation.Stubbable;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** cuBLAS. Programs use {@code dev.gatun.cuda.global.cublas}. */
@Properties(
        inherit = cudart.class,
        target = "dev.gatun.cuda",
        global = "dev.gatun.cuda.global.cublas",
        value =
                @Platform(
                        include = {"cublas_v2.h", "cublas_api.h"},
                        link = "cublas"))
@Stubbable(library = "cublas", version = "13", dll = "cublas64_13.dll", returns = "CUBLAS_STATUS_NOT_INITIALIZED")
public class cublas implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        // cuSPARSE has a class for it too, and neither library needs the other.
        infoMap.put(new Info("__half").pointerTypes("cublasHalf"));
    }
}

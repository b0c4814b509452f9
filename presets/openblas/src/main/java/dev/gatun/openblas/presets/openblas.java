package dev.gatun.openblas.presets;

import java.util.List;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** What Gatun needs to be told about OpenBLAS. Programs use {@code dev.gatun.openblas.global.openblas}. */
@Properties(
        target = "dev.gatun.openblas",
        global = "dev.gatun.openblas.global.openblas",
        value =
                @Platform(
                        include = {"<cblas.h>", "<lapacke.h>"},
                        // LAPACK's interface for Fortran, and the settings of each platform's build.
                        exclude = {"lapack.h", "openblas_config.h"},
                        // An array of complex numbers is then one of their parts, in pairs.
                        define = {"lapack_complex_float float", "lapack_complex_double double"},
                        link = "openblas"))
public class openblas implements InfoMapper {
    /** These take one complex number by value, which would lose its imaginary part. */
    private static final List<String> WITH_A_COMPLEX_VALUE = List.of("larfx", "laset", "syr", "tfsm");

    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("lapack_make_complex_float", "lapack_make_complex_double").skip());
        for (String routine : WITH_A_COMPLEX_VALUE) {
            for (String name : List.of("LAPACKE_c" + routine, "LAPACKE_z" + routine)) {
                infoMap.put(new Info(name, name + "_work").skip());
            }
        }
    }
}

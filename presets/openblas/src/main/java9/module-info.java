/** Java bindings of OpenBLAS. */
open module dev.gatun.openblas {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.openblas;
    exports dev.gatun.openblas.global;
    exports dev.gatun.openblas.presets;
}

/** Java bindings of Leptonica. */
open module dev.gatun.leptonica {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.leptonica;
    exports dev.gatun.leptonica.global;
    exports dev.gatun.leptonica.presets;
}

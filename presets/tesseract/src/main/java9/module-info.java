/** Java bindings of Tesseract. */
open module dev.gatun.tesseract {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;
    requires transitive dev.gatun.leptonica;

    exports dev.gatun.tesseract;
    exports dev.gatun.tesseract.global;
    exports dev.gatun.tesseract.presets;
}

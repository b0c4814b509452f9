/** Java bindings of Faiss. */
open module dev.gatun.faiss {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;
    requires transitive dev.gatun.openblas;

    exports dev.gatun.faiss;
    exports dev.gatun.faiss.global;
    exports dev.gatun.faiss.presets;
}

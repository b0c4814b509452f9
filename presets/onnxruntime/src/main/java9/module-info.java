/** Java bindings of ONNX Runtime. */
open module dev.gatun.onnxruntime {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.onnxruntime;
    exports dev.gatun.onnxruntime.global;
    exports dev.gatun.onnxruntime.presets;
}

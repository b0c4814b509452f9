/** Java bindings of PyTorch's C++ library. */
open module dev.gatun.pytorch {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.pytorch;
    exports dev.gatun.pytorch.global;
    exports dev.gatun.pytorch.helper;
    exports dev.gatun.pytorch.presets;
}

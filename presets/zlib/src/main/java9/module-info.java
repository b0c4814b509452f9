/** Java bindings of zlib. */
open module dev.gatun.zlib {
    requires transitive dev.gatun.runtime;
    requires transitive org.bytedeco.javacpp;

    exports dev.gatun.zlib;
    exports dev.gatun.zlib.global;
    exports dev.gatun.zlib.presets;
}

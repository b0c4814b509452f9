/** What generated bindings link. Their classes extend those of the internal packages, so all are exported. */
module dev.gatun.runtime {
    requires transitive org.bytedeco.javacpp;
    requires jdk.management;
    requires jdk.unsupported;
    requires static org.jspecify;

    exports dev.gatun.runtime;
    exports dev.gatun.runtime.annotation;
    exports dev.gatun.runtime.glue;
    exports dev.gatun.runtime.hooks;
    exports dev.gatun.runtime.internal.access;
    exports dev.gatun.runtime.internal.callbacks;
    exports dev.gatun.runtime.internal.calls;
    exports dev.gatun.runtime.internal.javacpp;
    exports dev.gatun.runtime.internal.lifetimes;
    exports dev.gatun.runtime.internal.loading;
}

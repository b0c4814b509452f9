package dev.gatun.benchmarks;

/** A column of the table. */
enum Binding {
    GATUN("Gatun", GatunCalls.class, "#1b7f5c"),
    HAND("FFM by hand", HandCalls.class, "#8a8a8a"),
    SWIG("SWIG", SwigCalls.class, "#3d6fb6"),
    JAVACPP("JavaCPP", JavaCppCalls.class, "#c4571a"),
    UNLIMITED_JAVACPP("JavaCPP, maxPhysicalBytes=0", UnlimitedJavaCppCalls.class, "#e8b07d");

    final String label;
    final Class<? extends Calls> type;
    final String colour;

    Binding(String label, Class<? extends Calls> type, String colour) {
        this.label = label;
        this.type = type;
        this.colour = colour;
    }

    String benchmark(Workload workload) {
        return type.getName() + "." + workload.method;
    }
}

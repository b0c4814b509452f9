package dev.gatun.benchmarks;

import org.openjdk.jmh.annotations.Fork;

/** JavaCPP without the look at the process's memory that it takes for each allocation. */
@Fork(jvmArgsPrepend = "-Dorg.bytedeco.javacpp.maxPhysicalBytes=0")
public class UnlimitedJavaCppCalls extends JavaCppCalls {}

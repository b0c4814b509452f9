package dev.gatun.toolchain;

import java.util.List;

/** Clang's stages as commands of their own. The bitcode between two of them shows what a unit takes from its headers. */
public record Stages(NativeCompiler compiler) {
    /** These give the text as the parser gets it, with the macros' definitions and without its places. */
    public static final List<String> PREPROCESS = List.of("-E", "-P", "-dD");

    public Command preprocess(CompileJob job) {
        return compiler.compileCommand(job).with(PREPROCESS);
    }

    /** Writes bitcode with every function that the unit reaches, before any is inlined. */
    public Command toBitcode(CompileJob job) {
        return compiler.compileCommand(job).with("-emit-llvm", "-Xclang", "-disable-llvm-passes", "-DGATUN_STAGES");
    }

    /** Optimises a job's bitcode, and writes its object. */
    public Command toObject(CompileJob job) {
        return compiler.compileCommand(job);
    }
}

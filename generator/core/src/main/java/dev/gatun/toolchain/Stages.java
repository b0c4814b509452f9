package dev.gatun.toolchain;

import dev.gatun.clang.Bitcode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Clang's stages as commands of their own. The bitcode between two of them shows what a unit takes from its headers. */
public record Stages(NativeCompiler compiler) {
    /** These give the text as the parser gets it, with the macros' definitions and without its places. */
    public static final List<String> PREPROCESS = List.of("-E", "-P", "-dD");

    /** Clang's {@code -Og} is its {@code -O1}, which takes three times as long as these two. The last pass lowers coroutines. */
    private static final String INLINING =
            "function(lower-expect,sroa),cgscc(inline,function-attrs,function(sroa,early-cse,simplifycfg)),globaldce,default<O0>";

    private static final List<String> QUICK_CODE = List.of(
            "-fast-isel",
            "-enable-misched=false",
            "-enable-shrink-wrap=false",
            "-disable-cgp",
            "-disable-lsr",
            "-disable-machine-sink",
            "-disable-machine-cse",
            "-disable-machine-licm",
            "-disable-postra-machine-licm",
            "-disable-branch-fold",
            "-disable-block-placement",
            "-disable-constant-hoisting",
            "-disable-peephole",
            "-disable-copyprop");

    public Command preprocess(CompileJob job) {
        return compiler.compileCommand(job).with(PREPROCESS);
    }

    /** Writes bitcode with every function that the unit reaches, before any is inlined. */
    public Command toBitcode(CompileJob job) {
        return compiler.compileCommand(job).with("-emit-llvm", "-Xclang", "-disable-llvm-passes", "-DGATUN_STAGES");
    }

    /** Returns the command that ends {@link #writeObject}, which stands for all its settings. A job that is no shard's is not optimised. */
    public Command toObject(CompileJob job) {
        if (job.shards() == null) {
            return compiler.compileCommand(job).with("-O0");
        }
        return isQuick(job)
                ? compiler.compileCommand(job.between(inlined(job), job.object()))
                        .with("-Xclang", "-disable-llvm-passes")
                        .with(QUICK_CODE.stream()
                                .flatMap(flag -> Stream.of("-mllvm", flag))
                                .toList())
                : compiler.compileCommand(job);
    }

    /** Optimises a job's bitcode, and writes its object. */
    public Command.Result writeObject(CompileJob job) throws IOException {
        try {
            if (isQuick(job)) {
                Bitcode.optimise(job.source(), INLINING, inlined(job));
            }
            return toObject(job).run();
        } finally {
            Files.deleteIfExists(inlined(job));
        }
    }

    /** The passes are those of Gatun's LLVM, and a level in {@code CXXFLAGS} wins. */
    private boolean isQuick(CompileJob job) {
        return job.shards() != null
                && !job.shards().fullyOptimised()
                && compiler instanceof GnuCompiler gnu
                && gnu.facts().version().equals(OwnClang.VERSION)
                && gnu.environment().words("CXXFLAGS").stream().noneMatch(flag -> flag.startsWith("-O"));
    }

    private static Path inlined(CompileJob job) {
        return Path.of(job.object() + ".inlined.bc");
    }
}

package dev.gatun.toolchain;

import dev.gatun.cache.Inputs;
import dev.gatun.request.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The command lines of one family of compilers. */
public sealed interface NativeCompiler permits GnuCompiler, MsvcCompiler {
    /** Returns the program, with the arguments that choose its target. */
    Command driver();

    CompilerFacts facts();

    /** Compiles optimised and without warnings, each function and variable in a section of its own. */
    Command compileCommand(CompileJob job);

    /** Returns whether {@link #compileCommand} takes a job for a shared header. */
    boolean precompiles();

    /** Returns the headers that a successful run of {@link #compileCommand} read. */
    List<Path> headersRead(CompileJob job);

    /** Returns all that a successful run of the job's command depended on. */
    default Inputs inputsOf(CompileJob job, Command command) throws IOException {
        return Inputs.of(Lists.union(List.of(job.source()), headersRead(job)), command.words(), facts().includePath());
    }

    /** Links a shared library that finds its neighbours, and fails on any undefined symbol. */
    Command linkCommand(LinkJob job);

    /** Runs {@link #linkCommand}, after making whatever the linker needs of the job's libraries. */
    default Command.Result link(LinkJob job) throws IOException {
        return linkCommand(job).run();
    }

    /** Returns where a compiler for Windows keeps the DLLs of its own runtime, which Windows does not have. */
    List<Path> runtimeFolders();
}

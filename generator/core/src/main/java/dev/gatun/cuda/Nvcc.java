package dev.gatun.cuda;

import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Environment;
import dev.gatun.toolchain.Toolchain;
import java.nio.file.Path;
import java.util.List;

/** NVIDIA's compiler, for {@code .cu} files. It hands the host's part of each to the ordinary compiler. */
record Nvcc(Path program, Environment environment) {
    static Nvcc find(Environment environment) {
        return new Nvcc(new CudaSearch(environment, List.of()).nvcc(), environment);
    }

    static boolean compiles(Path source) {
        return source.toString().endsWith(".cu");
    }

    Command compileCommand(CompileJob job, Command driver) {
        return new Command(environment.words(Toolchain.LAUNCHER))
                .with(program.toString())
                .with("-c", "-O2", "-w", "-std=" + job.languageStandard().replace("gnu", "c"))
                // nvcc takes a program for the host's code, and cannot give it arguments of its own.
                .with(
                        driver.words().size() == 1
                                ? List.of("-ccbin", driver.words().getFirst())
                                : List.of())
                .with("-Xcompiler=-fPIC,-pthread,-ffunction-sections,-fdata-sections,-fvisibility-inlines-hidden")
                .with(job.hideSymbols() ? List.of("-Xcompiler=-fvisibility=hidden") : List.of())
                .withEach("-I", job.includePath())
                .withEach("-D", job.defines())
                .with(environment.words("CUDAFLAGS"))
                .with("-MD", "-MT", "unit", "-MF", job.dependencyFile().toString())
                .with(job.source().toString(), "-o", job.object().toString());
    }
}

package dev.gatun.cuda;

import dev.gatun.build.Sdk;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.CompileJob;
import dev.gatun.toolchain.Environment;
import dev.gatun.toolchain.Toolchain;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * CUDA's part in a native build.
 *
 * @param real whether the build is for CUDA. Any other only learns where to find a library that the user forgot
 */
record CudaSdk(Environment environment, boolean real) implements Sdk {
    @Override
    public Optional<Command> compileCommand(CompileJob job, Toolchain toolchain) {
        return Nvcc.compiles(job.source())
                ? Optional.of(Nvcc.find(environment)
                        .compileCommand(job, toolchain.compiler().driver()))
                : Optional.empty();
    }

    @Override
    public boolean usesInstalledLibraries() {
        return real;
    }

    @Override
    public List<Path> libraryFolders() {
        return new CudaSearch(environment, List.of())
                .toolkits().stream()
                        .filter(CudaToolkit::isDedicated)
                        .flatMap(toolkit -> toolkit.libraryFolders().stream())
                        .toList();
    }
}

package dev.gatun.cuda;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Command;
import dev.gatun.toolchain.Environment;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the places where CUDA may be. None need exist, and none need be complete. */
final class CudaSearch {
    private static final Pattern NVCC_HOME = Pattern.compile("^#\\$ TOP=(.+)$", Pattern.MULTILINE);
    private static final String USUAL = "a usual folder";

    private final Environment environment;
    private final List<Path> libraryPath;

    /** {@code libraryPath} is the build's own, which is how pinned packages come before what the machine has. */
    CudaSearch(Environment environment, List<Path> libraryPath) {
        this.environment = environment;
        this.libraryPath = libraryPath;
    }

    /** Returns them best first. One that a variable names is kept though it does not exist, so that errors show it. */
    List<CudaToolkit> toolkits() {
        List<CudaToolkit> found = new ArrayList<>();
        libraryPath.stream()
                .filter(Files::isDirectory)
                .forEach(folder -> found.add(
                        new CudaToolkit(folder.toAbsolutePath().resolve("..").normalize(), "the link path")));
        addVariable("CUDA_HOME", found);
        addVariable("CUDA_PATH", found);
        environment.findOnPath("nvcc").ifPresent(nvcc -> found.add(new CudaToolkit(homeOf(nvcc), "nvcc on PATH")));
        addVariable("CONDA_PREFIX", found);
        usualFolders().filter(Files::isDirectory).forEach(folder -> found.add(new CudaToolkit(folder, USUAL)));
        Set<Path> seen = new HashSet<>();
        return found.stream().filter(toolkit -> seen.add(real(toolkit.root()))).toList();
    }

    Path nvcc() {
        List<CudaToolkit> toolkits = toolkits();
        Stream<Path> named = Stream.of("CUDA_HOME", "CUDA_PATH")
                .flatMap(name -> environment.get(name).stream())
                .map(Path::of);
        return nvccIn(named)
                .or(() -> environment.findOnPath("nvcc"))
                .or(() -> nvccIn(toolkits.stream().map(CudaToolkit::root)))
                .orElseThrow(() -> new InputException(".cu files need nvcc, which is not on PATH nor in "
                        + toolkits.stream().map(CudaToolkit::toString).collect(Collectors.joining(", "))
                        + ". Install the CUDA toolkit, or conda-forge's cuda-nvcc, and set CUDA_HOME to its folder."));
    }

    private static Optional<Path> nvccIn(Stream<Path> roots) {
        return Environment.findIn(roots.map(root -> root.resolve("bin")).toList(), "nvcc");
    }

    private void addVariable(String name, List<CudaToolkit> found) {
        environment
                .get(name)
                .ifPresent(home -> found.add(new CudaToolkit(Path.of(home).toAbsolutePath(), name)));
    }

    /** The program on PATH is often a script that runs the real one, which knows where it is. */
    private static Path homeOf(Path nvcc) {
        String plan = Command.of(nvcc)
                .with("--dryrun", "-E", "-x", "cu", "none.cu")
                .run()
                .output();
        return NVCC_HOME
                .matcher(plan)
                .results()
                .findFirst()
                .map(match -> Path.of(match.group(1).strip()))
                .orElseGet(() -> real(nvcc).resolve("../.."))
                .toAbsolutePath()
                .normalize();
    }

    private static Stream<Path> usualFolders() {
        Stream<Path> versioned = Optional.ofNullable(new File("/usr/local").listFiles()).stream()
                .flatMap(Stream::of)
                .filter(folder -> folder.getName().startsWith("cuda-"))
                .map(File::toPath)
                .sorted(Comparator.reverseOrder());
        return Stream.of(
                        Stream.of(Path.of("/usr/local/cuda")),
                        versioned,
                        Stream.of(Path.of("/opt/cuda"), Path.of("/usr")))
                .flatMap(folders -> folders);
    }

    private static Path real(Path path) {
        try {
            return Files.exists(path) ? path.toRealPath() : path;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

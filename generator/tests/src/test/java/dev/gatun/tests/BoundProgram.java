package dev.gatun.tests;

import dev.gatun.build.Javac;
import dev.gatun.cli.WarmGatun;
import dev.gatun.request.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A case that is bound without {@code --run}, which is quicker, and lets a test choose how its JVM starts. */
record BoundProgram(Case source, Path out, int release) {
    static final Path PROGRAMS = Path.of("src/test/resources/programs").toAbsolutePath();

    BoundProgram(Case source, Path out) {
        this(source, out, Runtime.version().feature());
    }

    /** Returns a folder that is laid out like a case, but needs a test of its own. */
    static Case resource(String name) {
        return new Case(PROGRAMS.resolve(name).toString());
    }

    static BoundProgram bind(Case source, Path out, Map<String, String> environment) throws IOException {
        List<Object> arguments = source.bindArguments("--out", out);
        (environment.isEmpty() ? WarmGatun.run(arguments) : Gatun.run(arguments, environment)).output();
        return new BoundProgram(source, out);
    }

    /** Binds for an older Java, which the program is then compiled for too. */
    static BoundProgram bindFor(int release, Case source, Path out) throws IOException {
        WarmGatun.run(source.bindArguments("--out", out, "--release", release)).output();
        return new BoundProgram(source, out, release);
    }

    /** Builds the case's {@code library.cpp} as a shared library in {@code folder}, and binds the case against it. */
    static BoundProgram bindWithLibrary(Case source, Path folder, String... compilerFlags) throws IOException {
        List<Object> command = new ArrayList<>(List.of(Require.program("g++"), "-shared", "-fPIC"));
        command.addAll(List.of(compilerFlags));
        command.addAll(List.of(source.header().resolveSibling("library.cpp"), "-o", folder.resolve("libown.so")));
        Run.of(command, Map.of()).output();
        Path out = folder.resolve("out");
        WarmGatun.run(source.bindArguments("--out", out, "-L", folder, "-l", "own"))
                .output();
        return new BoundProgram(source, out);
    }

    /** Compiles the program here, and returns the class path that runs it. */
    String compile() throws IOException {
        Path classes = Files.createDirectories(out.resolve("check"));
        List<Path> classPath = classPath(classes);
        List<String> options = List.of("--release", String.valueOf(release));
        Javac.compile(List.of(source.program()), Case.sourcePath(), classPath, classes, options);
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Compiles the program, and runs it in a JVM of its own. */
    Run run(List<String> jvmOptions, Map<String, String> environment) throws IOException {
        return run("Check", jvmOptions, environment);
    }

    /**
     * Likewise where a lifetime that is too short is sure to show. The program is compiled from its start, so that its dead
     * variables keep nothing, freed memory is overwritten, and collections come often.
     */
    Run runHarshly() throws IOException {
        Path classes = Files.createDirectories(out.resolve("check"));
        Javac.compile(
                List.of(Case.sourcePath().getFirst().resolve("checks/Harshly.java")),
                List.of(),
                List.of(classes),
                classes,
                List.of());
        List<String> options =
                Lists.union(source.jvmOptions().orElse(List.of()), List.of("-Xcomp", "-XX:TieredStopAtLevel=1"));
        return run("checks.Harshly", options, Map.of("MALLOC_PERTURB_", "165"));
    }

    private Run run(String main, List<String> jvmOptions, Map<String, String> environment) throws IOException {
        List<Object> command =
                new ArrayList<>(List.of(Gatun.JAVA, "--enable-native-access=ALL-UNNAMED", "-Dstdout.encoding=UTF-8"));
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", compile(), main));
        return Run.of(command, environment);
    }

    List<Path> classPath(Path classes) throws IOException {
        try (Stream<Path> files = Files.list(out)) {
            return Stream.concat(Stream.of(classes), files)
                    .filter(file -> file.equals(classes) || file.toString().endsWith(".jar"))
                    .toList();
        }
    }
}

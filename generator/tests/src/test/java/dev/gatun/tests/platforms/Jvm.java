package dev.gatun.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Javac;
import dev.gatun.tests.Case;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Java for a platform: this machine's own, or another's under an emulator. */
record Jvm(Platform platform, Path launcher, Map<String, String> environment) {
    /** Wine's own process dies so, once in some hundreds of exits. A program's access violation is status 5 instead. */
    private static final int WINE_GOT_SIGSEGV = 139;

    static Jvm of(Platform platform) {
        if (platform.isHost()) {
            return new Jvm(platform, Gatun.JAVA, Map.of());
        }
        Require.program(platform.equals(Platform.WINDOWS_X86_64) ? "wine" : "qemu-aarch64");
        return new Jvm(platform, Repository.ROOT.resolve(".ci/jvm/" + platform.classifier() + "/bin/java"), Map.of());
    }

    static Jvm windowsWithJava17() {
        return new Jvm(
                Platform.WINDOWS_X86_64, of(Platform.WINDOWS_X86_64).launcher(), Map.of("WINDOWS_JAVA", "17.0.18"));
    }

    /** Compiles the program of a case that was bound in {@code out}, and asserts that it prints what is expected. */
    void check(Case test, Path out, String release) throws IOException {
        Path classes = Files.createDirectories(out.resolve("check"));
        List<Path> classPath;
        try (Stream<Path> files = Files.list(out)) {
            classPath = Stream.concat(
                            Stream.of(classes),
                            files.filter(file -> file.toString().endsWith(".jar")))
                    .toList();
        }
        Javac.compile(List.of(test.program()), Case.sourcePath(), classPath, classes, List.of("--release", release));

        String[] options = test.jvmOptions().orElse(List.of()).toArray(String[]::new);
        assertThat(run(classPath, "Check", options).output())
                .as(test.name())
                .isEqualToNormalizingNewlines(test.expected());
    }

    Run run(List<Path> classPath, String mainClass, String... options) {
        return run(classPath, List.of(mainClass), options);
    }

    /** Runs a main class with the arguments that follow its name. */
    Run run(List<Path> classPath, List<String> program, String... options) {
        String separator = platform.os() == Platform.Os.WINDOWS ? ";" : ":";
        List<Object> command = new ArrayList<>(List.of(launcher, "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8"));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", classPath.stream().map(Path::toString).collect(Collectors.joining(separator))));
        command.addAll(program);
        Run run = Run.of(command, environment);
        boolean wineCrashed = platform.os() == Platform.Os.WINDOWS && run.exitCode() == WINE_GOT_SIGSEGV;
        return wineCrashed ? Run.of(command, environment) : run;
    }
}

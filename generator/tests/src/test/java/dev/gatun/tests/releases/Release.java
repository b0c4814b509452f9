package dev.gatun.tests.releases;

import dev.gatun.build.Folders;
import dev.gatun.clang.UserCache;
import dev.gatun.tests.Gatun;
import dev.gatun.tests.Require;
import dev.gatun.tests.Run;
import dev.gatun.tests.platforms.Repository;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A released commit. Each folder of {@code releases} is named for one, so adding a release is adding a folder. */
record Release(String commit) {
    private static final Path RELEASES = Path.of("releases").toAbsolutePath();
    private static final Path BUILDS = UserCache.folder(System.getenv()).resolve("releases");

    static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(RELEASES)) {
            return folders.sorted()
                    .map(folder -> new Release(folder.getFileName().toString()))
                    .toList();
        }
    }

    /** Returns a path in this release's {@code generator/tests}. */
    Path tests(String path) throws IOException {
        return checkout().resolve("generator/tests").resolve(path);
    }

    /** Returns the folder of its presets. */
    Path presets() throws IOException {
        return checkout().resolve("presets");
    }

    /** Runs this release's {@code gatun}. */
    Run gatun(List<?> arguments) throws IOException {
        return java(List.of("-jar", toolJar()), arguments);
    }

    /** Runs {@code gatun bind} commands in one JVM. Each leaves only {@code NAME.api}, the sources and the classes. */
    void bindJavaOnly(List<List<Object>> commands, Path work) throws IOException {
        List<Path> files = new ArrayList<>();
        for (List<Object> command : commands) {
            List<String> words = command.stream().map(Object::toString).toList();
            files.add(Files.write(Files.createTempFile(work, "command", ".txt"), words));
        }
        Programs.compile(RELEASES.resolve(commit).resolve("JavaOnly.java"), List.of(toolJar()), work);
        java(List.of("-cp", work + File.pathSeparator + toolJar(), "dev.gatun.cli.JavaOnly"), files)
                .output();
    }

    private static Run java(List<?> program, List<?> arguments) {
        List<Object> command = new ArrayList<>(List.of(Gatun.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(List.of("-Xss16m", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(program);
        command.addAll(arguments);
        return Run.of(command, Map.of());
    }

    private Path toolJar() throws IOException {
        return checkout().resolve("generator/cli/target/lib/gatun.jar");
    }

    /** Returns the commit's files with the tool built. A rename puts them in the cache whole or not at all. */
    private Path checkout() throws IOException {
        synchronized (Release.class) {
            Path checkout = BUILDS.resolve(commit);
            if (Files.notExists(checkout)) {
                Require.commit(commit);
                Path partial = Files.createTempDirectory(Files.createDirectories(BUILDS), "partial");
                try {
                    Files.move(build(partial), checkout, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Folders.delete(partial);
                }
            }
            return checkout;
        }
    }

    private Path build(Path work) throws IOException {
        Path archive = work.resolve("sources.tar");
        Path sources = Files.createDirectory(work.resolve("sources"));
        Run.of(List.of("git", "-C", Repository.ROOT, "archive", "--output", archive, commit), Map.of())
                .output();
        Run.of(List.of("tar", "-xf", archive, "-C", sources), Map.of()).output();
        // The launcher builds the tool with `mvn package`, which installs nothing.
        Run.of(List.of(sources.resolve("gatun"), "--version"), Map.of("JAVA_HOME", System.getProperty("java.home")))
                .output();
        return sources;
    }

    @Override
    public String toString() {
        return commit;
    }
}

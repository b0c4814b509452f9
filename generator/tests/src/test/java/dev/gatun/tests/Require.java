package dev.gatun.tests;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** What a test needs from the machine. A lack skips the test, but fails it when {@code GATUN_TEST_ALL=true}. Hosted
 * runners set {@code CI} whatever they have installed, so that variable cannot say so. */
public final class Require {
    private Require() {}

    public static Path program(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> missing(name + " is not on PATH"));
    }

    public static Path file(Path file) {
        if (!Files.isRegularFile(file)) {
            throw missing(file + " is not installed");
        }
        return file;
    }

    public static void folder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw missing(folder + " is not installed");
        }
    }

    /** Returns a header on the host compiler's search list, such as {@code zlib.h}. */
    public static Path systemHeader(String name) {
        return toolchain(Platform.host()).systemIncludeRoots().stream()
                .map(root -> root.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> missing("<" + name + "> is not installed"));
    }

    public static String variable(String name) {
        return Optional.ofNullable(System.getenv(name)).orElseThrow(() -> missing(name + " is not set"));
    }

    /** Returns the {@code java} of the JDK that a variable such as {@code JAVA_17_HOME} names. */
    public static Path java(int version) {
        Path home = Path.of(variable("JAVA_" + version + "_HOME"));
        folder(home);
        return home.resolve("bin/java");
    }

    /** A shallow clone lacks older commits. */
    public static void commit(String name) {
        if (Run.of(List.of("git", "cat-file", "-e", name + "^{commit}"), Map.of())
                        .exitCode()
                != 0) {
            throw missing("this clone lacks the commit " + name + ": run `git fetch --unshallow`");
        }
    }

    public static Toolchain toolchain(Platform platform) {
        return toolchain(() -> Toolchain.find(platform));
    }

    /** Returns what a machine with no cross g++ would use: the zig that {@code cppbuild.sh} installs. */
    static Toolchain zig(Platform platform) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("PATH", "");
        environment.remove("CXX");
        return toolchain(() -> Toolchain.find(platform, environment));
    }

    private static Toolchain toolchain(Supplier<Toolchain> search) {
        try {
            return search.get();
        } catch (InputException e) {
            throw missing(e.getMessage());
        }
    }

    private static RuntimeException missing(String what) {
        return "true".equals(System.getenv("GATUN_TEST_ALL"))
                ? new IllegalStateException("GATUN_TEST_ALL is set, but " + what)
                : new TestAbortedException(what);
    }
}

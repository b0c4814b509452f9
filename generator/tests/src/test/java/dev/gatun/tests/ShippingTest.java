package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.Folders;
import dev.gatun.toolchain.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding a library through its package, bundling what it opens, and linking the result into an image. */
class ShippingTest {
    @TempDir
    Path folder;

    private static Path project(String name) {
        return Path.of("projects", "ship-" + name).toAbsolutePath();
    }

    private static String run(Object... command) {
        return Run.of(List.of(command), Map.of()).output();
    }

    private Run bind(String name, Map<String, String> environment, Object... flags) {
        List<Object> arguments =
                new ArrayList<>(List.of("bind", "--package", name, "--name", name, "--out", folder.resolve("out")));
        arguments.addAll(List.of(flags));
        return Gatun.run(arguments, environment);
    }

    private void check(Path project) throws IOException {
        assertThat(run(
                        Gatun.JAVA,
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        folder.resolve("out") + "/*",
                        project.resolve("Check.java")))
                .isEqualTo(Files.readString(project.resolve("expected.txt")));
    }

    @Test
    void anInstalledCMakePackageGivesItsDefinitionsAndIsBundled() throws IOException {
        Path cmake = Require.program("cmake");
        Path prefix = folder.resolve("a prefix");
        run(cmake, "-S", project("cmake-target"), "-B", folder.resolve("build"), "-DCMAKE_INSTALL_PREFIX=" + prefix);
        run(cmake, "--build", folder.resolve("build"), "--target", "install");
        Map<String, String> environment = Map.of("CMAKE_PREFIX_PATH", prefix.toString());

        assertThat(bind("risk", environment, "risk.hpp", "--cmake", "risk::coar")
                        .stderr())
                .contains("The package risk has no target risk::coar");
        assertThat(bind("risk", Map.of(), "risk.hpp", "--cmake", "risk::core").stderr())
                .contains("CMake cannot find risk::core", "CMAKE_PREFIX_PATH");
        bind("risk", environment, "risk.hpp", "--cmake", "risk::core").output();
        Folders.delete(prefix);
        Folders.delete(folder.resolve("build"));

        check(project("cmake-target"));
    }

    @Test
    void pkgConfigGivesTheFoldersAndTheLibrary() throws IOException {
        Require.program("pkg-config");
        Require.folder(Path.of("/usr/include/glib-2.0"));

        assertThat(bind("demo", Map.of(), "glib.h", "--pkg-config", "glib-2.1").stderr())
                .contains("pkg-config cannot describe glib-2.1");
        bind(
                        "demo",
                        Map.of(),
                        "glib.h",
                        "--pkg-config",
                        "glib-2.0",
                        "--only",
                        "g_ascii_strtod",
                        "--only",
                        "g_utf8_strlen")
                .output();

        check(project("pkg-config"));
    }

    @Test
    void aCompilersFlagsReachTheReadingAndTheShim() throws IOException {
        Path include = Files.createDirectory(folder.resolve("include"));
        Files.writeString(
                include.resolve("demo.hpp"),
                "enum E { A };\ninline int width() { return sizeof(E); }\n#define WIDTH ((int) sizeof(E))\nconsteval int twenty() { return 20; }\n");
        Path program = Files.writeString(folder.resolve("Main.java"), """
                public class Main {
                    public static void main(String[] args) { System.out.print(demo.global.demo.width() + " " + demo.global.demo.WIDTH); }
                }
                """);

        Run run = bind(
                "demo",
                Map.of(),
                "demo.hpp",
                "-pthread",
                "-isystem",
                include,
                "-std=c++20",
                "-fshort-enums",
                "-Wall",
                "--run",
                program);

        assertThat(run.output()).isEqualTo("1 1");
    }

    @Test
    void preloadBundlesWhatALibraryOpensByItself() throws IOException {
        Path project = project("dlopened-plugin");
        Path lib = Files.createDirectory(folder.resolve("lib"));
        run(
                "cc",
                "-shared",
                "-fPIC",
                Files.writeString(folder.resolve("base.c"), "int base = 42;"),
                "-o",
                lib.resolve("libbase.so"));
        run(
                "cc",
                "-shared",
                "-fPIC",
                Files.writeString(folder.resolve("plugin.c"), "extern int base; int run(void) { return base; }"),
                "-o",
                lib.resolve("libplugin.so"));
        run(
                "cc",
                "-shared",
                "-fPIC",
                project.resolve("host.c"),
                "-o",
                lib.resolve("libhost.so"),
                "-Wl,-soname,libhost.so,-rpath,$ORIGIN");

        Gatun.run("bind", "--preset", project.resolve("demo.java"), "-L", lib, "--out", folder.resolve("out"))
                .output();
        Folders.delete(lib);

        check(project);
    }

    @Test
    void theJarsLinkIntoAnImageAndTheSymbolsLieApart() throws IOException {
        Path project = project("jlink-image");
        Path out = folder.resolve("out");
        Path classes = folder.resolve("classes");
        bind("demo", Map.of(), project.resolve("demo.hpp")).output();
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module app { requires demo; }");
        run(Gatun.JAVA.resolveSibling("javac"), "-p", out, "-d", classes, descriptor, project.resolve("Check.java"));
        run(
                Gatun.JAVA.resolveSibling("jlink"),
                "-p",
                out + File.pathSeparator + classes,
                "--add-modules",
                "ALL-MODULE-PATH",
                "--output",
                folder.resolve("image"));

        assertThat(run(
                        folder.resolve("image/bin/java"),
                        "--enable-native-access=dev.gatun.runtime,org.bytedeco.javacpp",
                        "--add-modules",
                        "ALL-SYSTEM",
                        "-m",
                        "app/app.Check"))
                .isEqualTo(Files.readString(project.resolve("expected.txt")));
        Path symbols = out.resolve("symbols").resolve(Platform.host().classifier());
        List<String> thunk = List.of(Files.readAllLines(symbols.resolve("libgatun_demo.so.thunks.txt"))
                .getFirst()
                .split(" ", -1));
        assertThat(thunk.get(1)).isEqualTo("berth(int)");
        assertThat(run("nm", symbols.resolve("libgatun_demo.so.debug"))).contains(thunk.getFirst());
    }
}

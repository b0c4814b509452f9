package dev.gatun.toolchain;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the file that has CMake build with the compiler that Gatun chose, and make libraries that can be bundled. */
public final class CMakeToolchain {
    /** CMake goes by this machine's version of macOS, and with none says that there are no run paths. So it reads this again after that. */
    private static final String RUN_PATHS_OF_MACOS = """
            if(CMAKE_SHARED_LIBRARY_SUFFIX)
              set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG "-Wl,-rpath,")
              return()
            endif()
            set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_FILE}")
            """;

    private final StringBuilder text = new StringBuilder();

    private CMakeToolchain() {}

    public static String of(Toolchain toolchain) {
        CMakeToolchain file = new CMakeToolchain();
        Platform platform = toolchain.platform();
        if (!platform.isHost()) {
            file.addTarget(platform);
        }
        List<String> driver = toolchain.compiler().driver().words();
        file.set("CMAKE_CXX_COMPILER", driver);
        file.set("CMAKE_C_COMPILER", driver.stream().map(CMakeToolchain::forC).toList());
        if (toolchain.compiler() instanceof GnuCompiler gnu && gnu.zig().isPresent()) {
            file.addZig(gnu, gnu.zig().get());
        } else if (platform.os() == Platform.Os.MACOS) {
            file.set("CMAKE_OSX_DEPLOYMENT_TARGET", GnuCompiler.OLDEST_MACOS);
        }
        file.set("CMAKE_POSITION_INDEPENDENT_CODE", "ON");
        if (platform.os() != Platform.Os.WINDOWS) {
            file.set("CMAKE_BUILD_WITH_INSTALL_RPATH", "ON");
            file.set("CMAKE_INSTALL_RPATH", platform.os() == Platform.Os.MACOS ? "@loader_path" : "$ORIGIN");
        }
        return file.text.toString();
    }

    private void addTarget(Platform platform) {
        set(
                "CMAKE_SYSTEM_NAME",
                switch (platform.os()) {
                    case LINUX -> "Linux";
                    case MACOS -> "Darwin";
                    case WINDOWS -> "Windows";
                });
        set(
                "CMAKE_SYSTEM_PROCESSOR",
                platform.os() == Platform.Os.MACOS
                        ? "arm64"
                        : platform.gnuTriple().replaceFirst("-.*", ""));
        if (platform.os() == Platform.Os.MACOS) {
            text.append(RUN_PATHS_OF_MACOS);
        }
        if (platform.os() != Platform.host().os()) {
            set("CMAKE_SYSTEM_IGNORE_PREFIX_PATH", List.of("/", "/usr", "/usr/local"));
        }
    }

    private static String forC(String word) {
        return word.replaceFirst("clang\\+\\+([^/\\\\]*)$", "clang$1")
                .replaceFirst("g\\+\\+([^/\\\\]*)$", "gcc$1")
                .replaceFirst("(?<![=\\w])c\\+\\+(\\.exe)?$", "cc$1");
    }

    /** Zig has the other tools as subcommands. For macOS it must link the system's libc++, as the shim does. */
    private void addZig(GnuCompiler compiler, Path zig) {
        set("CMAKE_AR", zig.toString());
        for (String language : List.of("C", "CXX")) {
            set("CMAKE_" + language + "_ARCHIVE_CREATE", "<CMAKE_AR> ar qcs <TARGET> <OBJECTS>");
            set("CMAKE_" + language + "_ARCHIVE_APPEND", "<CMAKE_AR> ar qs <TARGET> <OBJECTS>");
            set("CMAKE_" + language + "_ARCHIVE_FINISH", "");
        }
        if (compiler.platform().os() == Platform.Os.MACOS) {
            set(
                    "CMAKE_CXX_STANDARD_LIBRARIES_INIT",
                    "-nostdlib++ \"" + MacLibcxx.textStub(compiler.environment()) + "\"");
            // CMake insists on this tool. With the run path set from the start, it never runs it.
            set("CMAKE_INSTALL_NAME_TOOL", "unused");
            set("CMAKE_BUILD_WITH_INSTALL_NAME_DIR", "ON");
            set("CMAKE_INSTALL_NAME_DIR", "@rpath");
        }
    }

    private void set(String name, String value) {
        set(name, List.of(value));
    }

    /** CMake takes what is in such brackets as it is. */
    private void set(String name, List<String> values) {
        text.append(values.stream()
                .map(value -> " [==[" + value.replace(File.separatorChar, '/') + "]==]")
                .collect(Collectors.joining("", "set(" + name, ")\n")));
    }
}

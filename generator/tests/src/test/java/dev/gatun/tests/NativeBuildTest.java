package dev.gatun.tests;

import static dev.gatun.tests.NativeProject.EXPORT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds for each target. Only the host's libraries are run; the others are linked and inspected. */
class NativeBuildTest {
    private static final String TARGETS = "dev.gatun.tests.NativeProject#targets";

    @TempDir
    Path temp;

    private NativeProject project(String name, Platform platform) {
        return new NativeProject(temp.resolve(name), Require.toolchain(platform));
    }

    private static int callEntry(Path library) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment entry =
                    SymbolLookup.libraryLookup(library, arena).find("entry").orElseThrow();
            return (int) Linker.nativeLinker()
                    .downcallHandle(entry, FunctionDescriptor.of(JAVA_INT))
                    .invokeExact();
        }
    }

    private List<Path> linkMixedProject(String name, Platform platform) {
        NativeProject project = project(name, platform);
        project.sources.add(project.write("one/part.c", "int from_c(void) { int new = ANSWER; return new; }"));
        project.sources.add(project.write("two/part.cc", """
                #include <stdexcept>
                void fail() { throw std::runtime_error("!"); }
                """));
        project.shim.add(project.write("shim.cpp", EXPORT + """
                #include <exception>
                extern "C" int from_c();
                void fail();
                EXPORT int entry() { try { fail(); } catch (std::exception& e) { return from_c() + *e.what(); } return 0; }
                """));
        return project.link("demo");
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void linksCAndCppReproducibly(Platform platform) throws Throwable {
        List<Path> libraries = linkMixedProject("first", platform);

        assertThat(libraries).hasSize(1);
        Path shim = libraries.getFirst();
        assertThat(shim).hasFileName(platform.libraryFileName("gatun_demo"));
        assertThat(shim)
                .hasSameBinaryContentAs(linkMixedProject("second", platform).getFirst());
        switch (platform.os()) {
            case LINUX -> assertThat(Binaries.exports(shim)).contains("entry").doesNotContain("from_c");
            case WINDOWS -> assertThat(Binaries.linkage(shim).needed()).noneMatch(name -> name.startsWith("lib"));
            case MACOS -> {
                assertThat(Binaries.exports(shim)).contains("_entry").doesNotContain("_from_c");
                assertThat(Binaries.linkage(shim).name()).contains("@rpath/libgatun_demo.dylib");
                assertThat(Binaries.linkage(shim).needed()).contains("/usr/lib/libc++.1.dylib");
            }
        }
        if (platform.isHost()) {
            assertThat(callEntry(shim)).isEqualTo(42 + '!');
        }
    }

    /** Returns a project whose shim needs the library "top", which needs "base"; each has a folder of its own. */
    private NativeProject layeredProject(Platform platform) {
        NativeProject base = project("base", platform);
        base.shim.add(base.write("base.cpp", EXPORT + "EXPORT int base() { return 40; }"));
        NativeProject top = project("top", platform);
        top.shim.add(top.write("top.cpp", EXPORT + "extern \"C\" int base(); EXPORT int top() { return base() + 1; }"));
        top.libraryPath.add(base.link("base").getLast().getParent());
        top.libraries.add("gatun_base");
        NativeProject project = project("shim", platform);
        project.shim.add(
                project.write("shim.cpp", EXPORT + "extern \"C\" int top(); EXPORT int entry() { return top() + 1; }"));
        project.libraryPath.add(top.link("top").getLast().getParent());
        project.libraries.add("gatun_top");
        return project;
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void bundlesLibrariesInLoadOrder(Platform platform) throws Throwable {
        NativeProject project = layeredProject(platform);

        List<Path> libraries = project.link("demo");

        assertThat(libraries)
                .extracting(library -> library.getFileName().toString())
                .containsExactly(
                        platform.libraryFileName("gatun_base"),
                        platform.libraryFileName("gatun_top"),
                        platform.libraryFileName("gatun_demo"));
        // Windows has no run path, so there it takes the runtime's loader.
        if (platform.isHost() && platform.os() != Platform.Os.WINDOWS) {
            assertThat(callEntry(libraries.getLast())).isEqualTo(42);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLibraryIsBundledUnderItsSonameAndNamesWhatItLacks() throws Throwable {
        NativeProject project = project("soname", Platform.host());
        Path gcc = Require.program("gcc");
        Path low = project.write("low/low.c", "int low(void) { return 7; }");
        Path high = project.write("high/high.c", "int low(void); int high(void) { return low(); }");
        Path lowLibrary = low.resolveSibling("liblow.so");
        Run.of(List.of(gcc, "-shared", "-Wl,-soname,liblow.so.2", low, "-o", lowLibrary), Map.of())
                .output();
        Run.of(
                        List.of(
                                gcc,
                                "-shared",
                                "-Wl,-soname,libhigh.so.1",
                                "-Wl,-rpath,$ORIGIN",
                                high,
                                lowLibrary,
                                "-o",
                                high.resolveSibling("libhigh.so")),
                        Map.of())
                .output();
        project.shim.add(
                project.write("shim.cpp", "extern \"C\" int high(); extern \"C\" int entry() { return high(); }"));
        project.libraryPath.add(high.getParent());
        project.libraries.add("high");

        assertThatThrownBy(project::build).hasMessageContaining("libhigh.so.1 needs liblow.so.2");

        project.libraryPath.add(low.getParent());
        List<Path> libraries = project.link("demo");
        assertThat(libraries)
                .extracting(library -> library.getFileName().toString())
                .containsExactly("liblow.so.2", "libhigh.so.1", "libgatun_demo.so");
        assertThat(callEntry(libraries.getLast())).isEqualTo(7);
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void aMissingLibraryIsNamed(Platform platform) {
        NativeProject project = project("missing", platform);
        project.shim.add(project.write("shim.cpp", EXPORT + "EXPORT int entry() { return 0; }"));
        project.libraries.add("nowhere");

        assertThatThrownBy(project::build).isInstanceOf(InputException.class).hasMessageContainingAll("nowhere", "-L");
    }

    @ParameterizedTest
    @MethodSource(TARGETS)
    void compilesOnlyWhatChanged(Platform platform) throws IOException {
        NativeProject project = project("again", platform);
        project.write("value.h", "#define VALUE 1\n");
        project.shim.add(project.write("same.cpp", "int same() { return 1; }"));
        project.shim.add(project.write("user.cpp", "#include \"value.h\"\nint user() { return VALUE; }"));
        project.link("demo");
        List<Path> objects;
        try (var files = Files.list(project.folder.resolve("work/objects"))) {
            objects = files.filter(file -> file.toString().endsWith(".obj"))
                    .sorted()
                    .toList();
        }
        FileTime old = FileTime.fromMillis(1_000_000_000_000L);
        for (Path object : objects) {
            Files.setLastModifiedTime(object, old);
        }

        project.write("same.cpp", "int same() { return 1; }");
        project.write("value.h", "#define VALUE 2\n");
        project.link("demo");

        assertThat(Files.getLastModifiedTime(objects.getFirst())).isEqualTo(old);
        assertThat(Files.getLastModifiedTime(objects.getLast())).isNotEqualTo(old);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#include \"new.h\"",
                "#define NAME \"new.h\"\n#include NAME",
                "#define TEXT(x) #x\n#define JOIN(a, b) TEXT(a.b)\n#include JOIN(new, h)",
                "#if __has_include(\"new.h\") && __has_include(<own/new.h>)\n#error the new header\n#endif",
                "#define HAS(x) __has_include(x)\n#if HAS(<own/new.h>)\n#error the new header\n#endif",
                "#if 1 && \\\n __has_include ( <own/bare> )\n#error the new header\n#endif"
            })
    void compilesAgainWhenAFileAppearsWhereItLooked(String directives) {
        NativeProject project = project("sought", Platform.host());
        project.write("new.h", "");
        project.shim.add(project.write("src/user.cpp", directives + "\nint user() { return 1; }"));
        project.link("demo");

        List.of("src/new.h", "own/new.h", "own/bare").forEach(name -> project.write(name, "#error the new header\n"));
        assertThatThrownBy(project::build).hasMessageContaining("the new header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo '#error changed' >a.h; touch -t 200101010000 a.h", "rm optional.h", "touch late.h"})
    @EnabledOnOs(OS.LINUX)
    void compilesAgainWhatChangedWhileItWasCompiled(String edit, @TempDir Path folder) throws IOException {
        Path launcher = folder.resolve("launcher");
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put(Toolchain.LAUNCHER, launcher.toString());
        NativeProject project = new NativeProject(folder, Toolchain.find(Platform.host(), environment));
        Files.writeString(launcher, "#!/bin/sh\n\"$@\" || exit\ncd '" + project.folder + "'\n" + edit + "\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        project.write("a.h", "");
        project.write("optional.h", "");
        project.shim.add(project.write("user.cpp", """
                #include "a.h"
                #if !__has_include("optional.h") || __has_include("late.h")
                #error changed
                #endif
                """));
        project.link("demo");

        assertThatThrownBy(project::build).hasMessageContaining("#error changed");
    }

    @Test
    void compilesAgainWhenANewHeaderHidesOneThatItRead() {
        NativeProject project = project("hidden", Platform.host());
        project.shim.add(project.write("user.cpp", "#include <climits>\nint user() { return INT_MAX; }"));
        project.link("demo");

        project.write("climits", "#error the new header\n");
        assertThatThrownBy(project::build).hasMessageContaining("the new header");
    }
}

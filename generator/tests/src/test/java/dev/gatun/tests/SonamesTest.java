package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Bindings that bundle libraries of the same names. The codec differs between builds, and has versioned symbols. The
 * library on top of it has the same bytes in all, and the two need each other. One has no soname, and one has zlib's.
 */
@EnabledOnOs(OS.LINUX)
class SonamesTest {
    /** The build of each binding. */
    private static final Map<String, Integer> BUILDS = Map.of("one", 1, "two", 2, "twin", 2);

    @TempDir
    static Path folder;

    @BeforeAll
    static void bind() throws IOException {
        Require.program("g++");
        write("api.hpp", """
                inline int& calls() { static int count; return count; }
                inline int& depth() { static thread_local int count; return count; }
                inline int calls_seen_inline() { return calls() + 100 * depth(); }
                extern "C" {
                int codec_call();
                int top_build();
                int plain_build();
                int codec_allocates();
                const char* zlibVersion();
                }
                """);
        write("codec.cpp", """
                #include <cstdlib>
                #include "api.hpp"
                extern "C" int codec_build() { return BUILD; }
                extern "C" int codec_through_top() { return top_build(); }
                int codec_call() { return ++depth(), ++calls(); }
                int codec_allocates() { return malloc(12345) == nullptr; }
                """);
        write("versions.map", "CODEC_1 { global: *; };");
        write("top.cpp", "extern \"C\" { int codec_build(); int top_build() { return codec_build(); } }");
        write("plain.cpp", "extern \"C\" int plain_build() { return BUILD; }");
        write("z.cpp", "extern \"C\" const char* zlibVersion() { return BUILD == 1 ? \"z1\" : \"z2\"; }");
        write("allocator.cpp", """
                extern "C" void* __libc_malloc(unsigned long);
                extern "C" void* malloc(unsigned long size) { return size == 12345 ? nullptr : __libc_malloc(size); }
                """);
        compile(0, "allocator", "");
        for (int build = 1; build <= 2; build++) {
            String codec = "-Wl,-soname,libcodec.so,--version-script," + folder.resolve("versions.map");
            compile(build, "codec", codec);
            compile(build, "top", "-Wl,-soname,libtop.so", "-lcodec");
            compile(build, "codec", codec, "-ltop");
            compile(build, "plain", "");
            compile(build, "z", "-Wl,-soname,libz.so.1");
        }
        for (String name : BUILDS.keySet()) {
            List<Object> bind = new ArrayList<>(List.of("bind", folder.resolve("api.hpp"), "--release", "17"));
            bind.addAll(List.of("--package", name, "--name", name, "--out", folder.resolve(name)));
            bind.addAll(List.of("-L", folder.resolve("lib" + BUILDS.get(name))));
            bind.addAll(List.of("-l", "top", "-l", "codec", "-l", "plain", "-l", "z"));
            Gatun.run(bind, Map.of()).output();
        }
        write("Main.java", """
                public class Main {
                    public static void main(String[] names) throws Exception {
                        for (String name : names) {
                            Class<?> api = Class.forName(name + ".global." + name);
                            for (String method : "top_build plain_build zlibVersion codec_call calls_seen_inline codec_allocates".split(" ")) {
                                Object result = api.getMethod(method).invoke(null);
                                System.out.print((result instanceof org.bytedeco.javacpp.BytePointer text ? text.getString() : result) + " ");
                            }
                            System.out.println();
                        }
                    }
                }
                """);
    }

    private static void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private static void compile(int build, String name, String... flags) throws IOException {
        Path libraries = Files.createDirectories(folder.resolve("lib" + build));
        List<Object> command = new ArrayList<>(List.of("g++", "-shared", "-fPIC", "-DBUILD=" + build));
        command.addAll(List.of(folder.resolve(name + ".cpp"), "-o", libraries.resolve("lib" + name + ".so")));
        command.addAll(List.of("-L" + libraries, "-Wl,-rpath,$ORIGIN"));
        command.addAll(List.of(flags));
        command.remove("");
        Run.of(command, Map.of()).output();
    }

    private static List<String> run(Path java, String preload, String... bindings) {
        String classPath = BUILDS.keySet().stream()
                .map(name -> folder.resolve(name) + "/*")
                .collect(Collectors.joining(File.pathSeparator));
        List<Object> command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath));
        command.add("-Dorg.bytedeco.javacpp.cachedir=" + Path.of(folder + "/cache"));
        command.add(folder.resolve("Main.java"));
        command.addAll(List.of(bindings));
        return Run.of(command, Map.of("LD_PRELOAD", preload))
                .output()
                .lines()
                .map(String::strip)
                .toList();
    }

    private static Path java(boolean jni) {
        return jni ? Require.java(17) : Gatun.JAVA;
    }

    @ParameterizedTest(name = "JNI: {0}")
    @ValueSource(booleans = {false, true})
    void eachCallsItsOwnBuildAndTheSameBuildIsShared(boolean jni) {
        assertThat(run(java(jni), "", "one", "two", "twin", "one"))
                .containsExactly("1 1 z1 1 101 0", "2 2 z2 1 101 0", "2 2 z2 2 202 0", "1 1 z1 2 202 0");
    }

    @Test
    void theOrderOfLoadingChangesNothing() {
        assertThat(run(Gatun.JAVA, "", "two", "one", "twin"))
                .containsExactly("2 2 z2 1 101 0", "1 1 z1 1 101 0", "2 2 z2 2 202 0");
    }

    @ParameterizedTest(name = "JNI: {0}")
    @ValueSource(booleans = {false, true})
    void aLibraryOfTheProcessDoesNotStandInButItsAllocatorStays(boolean jni) {
        String preload = folder + "/lib0/liballocator.so:" + folder + "/lib1/libcodec.so";

        assertThat(run(java(jni), preload, "two", "one")).containsExactly("2 2 z2 1 101 1", "1 1 z1 1 101 1");
    }
}

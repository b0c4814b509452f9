package dev.gatun.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.request.BindRequest;
import dev.gatun.request.Compilation;
import dev.gatun.request.InputException;
import dev.gatun.request.Linkage;
import dev.gatun.request.PresetOptions;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarsTest {
    private static final BindRequest REQUEST = new BindRequest(
            "geo",
            "org.geo",
            "org.geo.global.geo",
            "linux-arm64",
            new Compilation(List.of(), List.of(), List.of(), List.of(), "c++17"),
            Linkage.NONE,
            List.of(),
            PresetOptions.NONE);

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(Folders.withParent(folder.resolve(name)), text);
    }

    @Test
    void sourcesBecomeAJarForJava22WithParameterNamesAndResources() throws Exception {
        write("src/org/geo/A.java", "package org.geo; public class A { public static void f(int größe) {} }");
        write("src/org/geo/geo.api", "api");

        new JavaBuild(folder.resolve("javac"), List.of(), 22).compile(folder.resolve("src"), folder.resolve("classes"));
        Path jar = Jars.writeClasses(REQUEST, folder.resolve("classes"), List.of(), folder);

        assertThat(jar).hasFileName("geo.jar");
        assertThat(Files.readAllBytes(folder.resolve("classes/org/geo/A.class"))[7])
                .isEqualTo((byte) 66);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            var method = loader.loadClass("org.geo.A").getMethod("f", int.class);
            assertThat(method.getParameters()[0].getName()).isEqualTo("größe");
            assertThat(loader.getResourceAsStream("org/geo/geo.api")).hasContent("api");
        }
    }

    @Test
    void aJavaErrorCarriesItsPosition() throws IOException {
        write("src/A.java", "class A {\n int x = \"\"; }");

        assertThatThrownBy(() -> new JavaBuild(folder.resolve("javac"), List.of(), 22)
                        .compile(folder.resolve("src"), folder.resolve("classes")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("A.java:2");
    }

    @Test
    void theNativeJarListsADigestAndTheLoadOrder() throws IOException {
        Path jar = Jars.writeNative(
                NativePlan.real(REQUEST, Sdk.NONE),
                NativeFiles.of(List.of(write("libz.so.1", "a"), write("libgatun_geo.so", "bc"))),
                folder);

        assertThat(jar).hasFileName("geo-linux-arm64.jar");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains("org/geo/linux-arm64/libz.so.1", "org/geo/linux-arm64/libgatun_geo.so");
            byte[] index = zip.getInputStream(zip.getEntry("org/geo/linux-arm64/geo.libraries"))
                    .readAllBytes();
            // Each file's size and bytes: printf '1\000a2\000bc' | sha256sum
            assertThat(new String(index, UTF_8)).isEqualTo("""
                    7abe58568b900280a6d7b13a21e7b0a8
                    libz.so.1
                    libgatun_geo.so
                    """);
        }
    }

    @Test
    void theSameFilesGiveTheSameBytesWhateverTheirTimes() throws IOException {
        Path file = write("classes/a/b.txt", "text");
        Path first = Jars.writeClasses(REQUEST, folder.resolve("classes"), List.of(), folder.resolve("first"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000_000_000L));

        Path second = Jars.writeClasses(REQUEST, folder.resolve("classes"), List.of(), folder.resolve("second"));

        assertThat(second).hasSameBinaryContentAs(first);
        try (ZipFile zip = new ZipFile(second.toFile())) {
            assertThat(zip.stream().map(entry -> entry.getTimeLocal().getYear()))
                    .containsOnly(2000);
        }
    }
}

package dev.gatun.tests.platforms;

import dev.gatun.build.Folders;
import dev.gatun.tests.Require;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A fresh copy of the repository, from which each part that the tests need is installed once. */
public final class Installation {
    static final List<Platform> TARGETS =
            List.of(Platform.MACOSX_ARM64, Platform.WINDOWS_X86_64, Platform.LINUX_ARM64, Platform.LINUX_X86_64);

    private static final String ZLIB = "presets,presets/zlib,platform,platform/zlib";
    private static final Path FOLDER = Path.of("target/installation").toAbsolutePath();
    private static final Maven CLONE = new Maven(FOLDER.resolve("clone"), Map.of());
    private static boolean generatorInstalled;
    private static boolean zlibInstalled;

    private Installation() {}

    /** Installs the runtime, the generator and its plugin, and returns the copy. */
    public static synchronized Maven generator() throws IOException {
        if (!generatorInstalled) {
            Folders.delete(FOLDER);
            Repository.copy(".", CLONE.folder());
            CLONE.run("install", "--projects", "!generator/tests", "-Dmaven.test.skip", "-Dlint.skip")
                    .output();
            generatorInstalled = true;
        }
        return CLONE;
    }

    /** Installs the generator, and then zlib for every target. */
    static synchronized Maven withZlib() throws IOException {
        if (!zlibInstalled) {
            Require.program("micromamba");
            generator();
            for (Platform target : TARGETS) {
                String platform = "-Djavacpp.platform=" + target.classifier();
                CLONE.run("install", "--projects", ZLIB, platform, "-DskipTests", "-Dlint.skip")
                        .output();
                // The next target's build replaces this jar.
                Files.copy(zlibJar(""), classesBuiltFor(target));
            }
            zlibInstalled = true;
        }
        return CLONE;
    }

    static Path classesBuiltFor(Platform target) {
        return FOLDER.resolve(target.classifier() + ".jar");
    }

    /** Returns a jar in the local repository. */
    static Path zlibJar(String classifier) throws IOException {
        String pom = Files.readString(Repository.ROOT.resolve("presets/zlib/pom.xml"));
        String version = pom.replaceFirst("(?s).*<version>(.*?)</version>.*", "$1");
        String name = "zlib-" + version + (classifier.isEmpty() ? "" : "-" + classifier) + ".jar";
        return Maven.LOCAL_REPOSITORY.resolve("dev/gatun/zlib").resolve(version).resolve(name);
    }
}

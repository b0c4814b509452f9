package dev.gatun.gradle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

/** The coordinates of what belongs to this version of the plugin. */
final class Artifacts {
    private static final Properties VERSIONS = versions();

    private Artifacts() {}

    static String gatun(String name) {
        return "dev.gatun:" + name + ":" + VERSIONS.getProperty("gatun");
    }

    static String llvmForThisMachine() {
        return "org.bytedeco:llvm:" + VERSIONS.getProperty("llvm") + ":" + thisMachine();
    }

    static String thisMachine() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String architecture = System.getProperty("os.arch");
        return (os.startsWith("mac") ? "macosx" : os.startsWith("windows") ? "windows" : os) + "-"
                + architecture.replace("amd64", "x86_64").replace("aarch64", "arm64");
    }

    private static Properties versions() {
        try (InputStream file = Objects.requireNonNull(Artifacts.class.getResourceAsStream("versions.properties"))) {
            Properties versions = new Properties();
            versions.load(file);
            return versions;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.build;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;

/** The jars that generated bindings need. The tool carries them on its own class path, for every target. */
public final class RuntimeJars {
    private RuntimeJars() {}

    /** Returns gatun-runtime, JavaCPP, and JavaCPP's classifier jar for the target. */
    public static List<Path> locate(Platform platform) {
        Platform base = platform.base();
        return List.of(
                jarHolding("META-INF/maven/dev.gatun/gatun-runtime/pom.properties"),
                jarHolding("org/bytedeco/javacpp/Pointer.class"),
                jarHolding("org/bytedeco/javacpp/" + base.classifier() + "/" + base.libraryFileName("jnijavacpp")));
    }

    public static Path jspecify() {
        return jarHolding("org/jspecify/annotations/Nullable.class");
    }

    private static Path jarHolding(String resource) {
        URL url = RuntimeJars.class.getResource("/" + resource);
        try {
            if (url != null && url.openConnection() instanceof JarURLConnection jar) {
                return Path.of(URI.create(jar.getJarFileURL().toString()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        throw new InputException("no jar of this Gatun holds " + resource + ": build it again with `mvn package`");
    }
}

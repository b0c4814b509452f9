package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.bytedeco.javacpp.Loader;

/** Extracts the libraries of a classifier jar into JavaCPP's cache, under their digest, and loads them. */
final class NativeJar {
    static final String PLATFORM = Loader.Detector.getPlatform();

    private NativeJar() {}

    /** Returns the address of the shim's table. */
    static long load(Class<?> anchor, String folder, String name) {
        String resources = folder + PLATFORM + "/";
        try (BufferedReader index = text(anchor, resources + name + ".libraries")) {
            List<String> lines = index.lines().toList();
            Path cache = Loader.getCacheDir().toPath().resolve("gatun");
            Path extracted = Files.createDirectories(child(cache, lines.getFirst()));
            List<String> libraries = lines.subList(1, lines.size());
            for (String library : libraries) {
                extract(anchor, resources + library, child(extracted, library));
            }
            for (String library : libraries.subList(0, libraries.size() - 1)) {
                open(extracted.resolve(library));
            }
            return open(extracted.resolve(libraries.getLast()))
                    .find("gatun_table")
                    .orElseThrow()
                    .address();
        } catch (NoSuchFileException e) {
            throw failure(
                    name + " has no native library for " + PLATFORM + ". Put its jar with that classifier on the"
                            + " class path, or depend on " + name + "-platform. Missing: " + e.getFile(),
                    e);
        } catch (IOException e) {
            throw failure(
                    "Cannot extract the native library of " + name + ": " + e
                            + ". Set org.bytedeco.javacpp.cachedir to a writable folder.",
                    e);
        }
    }

    static BufferedReader text(Class<?> anchor, String resource) throws IOException {
        return new BufferedReader(new InputStreamReader(bytes(anchor, resource), UTF_8));
    }

    private static InputStream bytes(Class<?> anchor, String resource) throws IOException {
        // The loader sees other jars and modules, such as the classifier's; the class sees only its own module.
        InputStream stream = anchor.getClassLoader().getResourceAsStream(resource.substring(1));
        if (stream == null) {
            throw new NoSuchFileException(resource);
        }
        return stream;
    }

    private static Path child(Path folder, String name) throws IOException {
        Path child = folder.resolve(name).normalize();
        if (!folder.normalize().equals(child.getParent())) {
            throw new IOException("the jar names a file outside the cache: " + name);
        }
        return child;
    }

    /** A file appears whole or not at all, so processes may race. */
    private static void extract(Class<?> anchor, String resource, Path file) throws IOException {
        if (Files.exists(file)) {
            return;
        }
        // Not Files.createTempFile: on Windows its SecureRandom first lists the network adapters, which crashes wine.
        Path partial =
                file.resolveSibling("partial" + ThreadLocalRandom.current().nextLong() + ".tmp");
        try (InputStream content = bytes(anchor, resource)) {
            Files.copy(content, partial);
            Files.move(partial, file, ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows refuses to replace the copy that the winner of a race has loaded.
            if (!Files.exists(file)) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static SymbolLookup open(Path library) {
        try {
            return SymbolLookup.libraryLookup(library, Arena.global());
        } catch (IllegalArgumentException e) {
            // Only this way of loading reports the system's reason, such as the dependency that is missing.
            System.load(library.toAbsolutePath().toString());
            throw failure("Cannot load " + library, e);
        }
    }

    private static UnsatisfiedLinkError failure(String message, Exception cause) {
        UnsatisfiedLinkError error = new UnsatisfiedLinkError(message);
        error.initCause(cause);
        return error;
    }
}

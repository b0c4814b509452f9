package dev.gatun.clang;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The classifier jar of {@code org.bytedeco:llvm}. Its binaries look for each other in {@code ../lib}, so they are
 * unpacked into {@code bin} and {@code lib} and need no library path.
 */
record LlvmJar(Path file) {
    static final String LIBCLANG = "lib/" + System.mapLibraryName("clang");
    static final String RESOURCES = "lib/clang/20";
    static final String COMPILER = "bin/clang";
    static final String COMPILERS_LIBRARY = "lib/libclang-cpp.so.20.1";
    private static final String LLVM_SONAME = "libLLVM.so.20.1";

    /** Ends the folder's name. Raise it when more is unpacked, since a folder that exists is taken to be whole. */
    private static final int LAYOUT = 4;

    static LlvmJar onClassPath() throws IOException {
        URL marker = LlvmJar.class.getResource("/META-INF/maven/org.bytedeco/llvm/pom.properties");
        if (marker == null) {
            throw new IOException("org.bytedeco:llvm is not on the class path");
        }
        URL jar = ((JarURLConnection) marker.openConnection()).getJarFileURL();
        return new LlvmJar(Path.of(URI.create(jar.toString())));
    }

    /**
     * Returns the unpacked folder, which appears by one rename and so is never seen half written. The lock makes a
     * second process wait for the first, and the next run overwrites what a killed one left.
     */
    Path unpackInto(Path cache) throws IOException {
        String name = file.getFileName().toString().replaceFirst("\\.jar$", "") + "-" + LAYOUT;
        Path home = cache.resolve(name);
        if (Files.isDirectory(home)) {
            return home;
        }
        Files.createDirectories(cache);
        try (FileChannel lockFile = FileChannel.open(
                        cache.resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var _ = lockFile.lock()) {
            if (!Files.isDirectory(home)) {
                Path partial = cache.resolve(name + ".partial");
                extract(partial);
                Files.move(partial, home, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return home;
    }

    private void extract(Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Optional<String> destination = destination(entry);
                if (destination.isEmpty()) {
                    continue;
                }
                Path target = folder.resolve(destination.get()).normalize();
                if (!target.startsWith(folder.normalize())) {
                    throw new IOException(file + " has an entry outside its folder: " + entry.getName());
                }
                Files.createDirectories(target.getParent());
                try (InputStream in = zip.getInputStream(entry)) {
                    Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
                }
                if (destination.get().startsWith("bin/") && !target.toFile().setExecutable(true, false)) {
                    throw new IOException("cannot make " + target + " executable");
                }
            }
        }
    }

    private static Optional<String> destination(ZipEntry entry) {
        String name = entry.getName().replaceFirst("^org/bytedeco/llvm/[^/]+/", "");
        if (name.startsWith(RESOURCES + "/include/") && !entry.isDirectory()) {
            return Optional.of(name);
        }
        return switch (name) {
            case "libclang.so", "libclang.dylib", "libclang.dll" -> Optional.of(LIBCLANG);
            case "libLLVM.so" -> Optional.of("lib/" + LLVM_SONAME);
            case "clang" -> Optional.of(COMPILER);
            case "libclang-cpp.so" -> Optional.of(COMPILERS_LIBRARY);
            case "libLLVM.dylib" -> Optional.of("lib/" + name);
            default ->
                Arrays.stream(LlvmTool.values())
                        .map(LlvmTool::fileName)
                        .filter(name::equals)
                        .findAny()
                        .map(tool -> "bin/" + tool);
        };
    }
}

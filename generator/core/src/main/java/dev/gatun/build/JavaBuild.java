package dev.gatun.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Compiles generated Java. */
public final class JavaBuild {
    private JavaBuild() {}

    /** Compiles every source under the root for a version of Java, and copies each other file as a resource. */
    public static void compile(Path sourceRoot, Path classesOut, List<Path> classPath, int release) {
        try {
            Files.createDirectories(classesOut);
            List<Path> sources = new ArrayList<>();
            for (String name : Folders.fileNames(sourceRoot)) {
                if (name.endsWith(".java")) {
                    sources.add(sourceRoot.resolve(name));
                } else {
                    Path copy = Folders.withParent(classesOut.resolve(name));
                    Files.copy(sourceRoot.resolve(name), copy, StandardCopyOption.REPLACE_EXISTING);
                }
            }
            if (!sources.isEmpty()) {
                Javac.compile(sources, List.of(), classPath, classesOut, List.of("--release", String.valueOf(release)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

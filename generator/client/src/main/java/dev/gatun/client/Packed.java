package dev.gatun.client;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the goal {@code package} leaves its files. */
public record Packed(File buildDirectory) {
    public File folder() {
        return new File(buildDirectory, "gatun/packed");
    }

    public File jarOf(String classifier) {
        return new File(folder(), classifier + ".jar");
    }

    /** Returns those that have a jar. */
    public List<String> classifiers() throws IOException {
        try (Stream<Path> files = Files.list(folder().toPath())) {
            return files.map(file -> file.toFile().getName())
                    .filter(name -> name.matches(".+-.+\\.jar"))
                    .map(name -> name.substring(0, name.length() - ".jar".length()))
                    .sorted()
                    .toList();
        }
    }

    /** It has no classes. Its POM brings the others. */
    public File platformJar() {
        return jarOf("platform");
    }

    /** There is none if the project has its own. */
    public File descriptor() {
        return new File(folder(), "module-info.class");
    }
}

package dev.gatun.build;

import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Stamp;
import dev.gatun.request.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Compiles generated Java for a version of Java.
 *
 * @param work keeps the sources and their classes, so that the next build compiles only what a change reaches
 */
public record JavaBuild(Path work, List<Path> classPath, int release) {
    /** Compiles every source under the root, and copies each other file as a resource. */
    public void compile(Path sourceRoot, Path classesOut) {
        try {
            Map<String, String> sources = new TreeMap<>();
            for (String name : Folders.fileNames(sourceRoot)) {
                if (name.endsWith(".java")) {
                    sources.put(name, Files.readString(sourceRoot.resolve(name)));
                } else {
                    Files.copy(sourceRoot.resolve(name), Folders.withParent(classesOut.resolve(name)));
                }
            }
            Path classes = Files.createDirectories(work.resolve("classes"));
            update(sources, sourceRoot, classes);
            for (String name : Folders.fileNames(classes)) {
                Files.copy(classes.resolve(name), Folders.withParent(classesOut.resolve(name)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void update(Map<String, String> sources, Path sourceRoot, Path classes) throws IOException {
        Stamp stamp = Stamp.of(classes);
        String settings = new Fingerprint()
                .add(Runtime.version() + " " + release)
                .addContents(classPath)
                .finish();
        Path keptSources = Files.createDirectories(work.resolve("sources"));
        Map<String, String> earlier = new TreeMap<>();
        for (String name : Folders.fileNames(keptSources)) {
            earlier.put(name, Files.readString(keptSources.resolve(name)));
        }
        Set<String> stale = stamp.isCurrent(settings) ? StaleSources.among(sources, earlier) : sources.keySet();
        stamp.delete();
        for (String name : Folders.fileNames(classes)) {
            String source = sourceOf(name, earlier.keySet());
            if (!sources.containsKey(source) || stale.contains(source)) {
                Files.delete(classes.resolve(name));
            }
        }
        if (!stale.isEmpty()) {
            Javac.compile(
                    stale.stream().map(sourceRoot::resolve).toList(),
                    List.of(),
                    Lists.union(List.of(classes), classPath),
                    classes,
                    List.of("--release", String.valueOf(release)));
        }
        for (String name : earlier.keySet()) {
            if (!sources.containsKey(name)) {
                Files.delete(keptSources.resolve(name));
            }
        }
        for (String name : stale) {
            Files.writeString(Folders.withParent(keptSources.resolve(name)), sources.getOrDefault(name, ""));
        }
        stamp.write(settings);
    }

    /** A nested class has its outer one's name and a dollar sign, which the name of a top-level one may have too. */
    private static String sourceOf(String classFile, Set<String> sources) {
        String name = classFile.substring(0, classFile.length() - ".class".length());
        while (!sources.contains(name + ".java") && name.contains("$")) {
            name = name.substring(0, name.lastIndexOf('$'));
        }
        return name + ".java";
    }
}

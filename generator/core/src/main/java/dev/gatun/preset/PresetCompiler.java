package dev.gatun.preset;

import dev.gatun.request.InputException;
import dev.gatun.request.JavaTarget;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Compiles presets by themselves, before anything is generated, and loads them. */
public final class PresetCompiler {
    private PresetCompiler() {}

    /**
     * Returns the presets among the sources that have a target, each after those that it inherits.
     *
     * @param classPath holds the presets that these inherit
     * @param classes where to compile to
     */
    public static List<Preset> compile(List<Path> sources, List<Path> classPath, Path classes) {
        for (Path source : sources) {
            if (!Files.isRegularFile(source) || !source.toString().endsWith(".java")) {
                throw new InputException("the preset " + source + " is not a Java source file. Check its path.");
            }
        }
        try {
            List<Path> folders =
                    sources.stream().map(PresetCompiler::folderOf).distinct().toList();
            PartialCompiler.Result compiled = javac(sources, classPath, classes);
            List<Preset> presets = load(compiled.classes(), classPath, classes).stream()
                    .filter(Preset::hasTarget)
                    .sorted(Comparator.comparingInt(type -> Preset.lineage(type).size()))
                    .map(type -> new Preset(type, folders, compiled.lostNatives()))
                    .toList();
            if (presets.isEmpty()) {
                throw new InputException("no class in " + sources + " is a preset. Annotate one with"
                        + " @Properties(value = @Platform(include = \"x.h\"), target = \"org.example.x\","
                        + " global = \"org.example.x.global.x\").");
            }
            return presets;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PartialCompiler.Result javac(List<Path> sources, List<Path> classPath, Path classes)
            throws IOException {
        Stream<Path> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of);
        try {
            return PartialCompiler.compile(
                    sources, Stream.concat(own, classPath.stream()).toList(), classes, JavaTarget.WITH_SEGMENTS);
        } catch (InputException e) {
            throw new InputException(
                    e.getMessage()
                            + "\nA preset is compiled first and alone, so its annotations and its map method cannot name generated classes.",
                    e);
        }
    }

    private static List<Class<?>> load(List<String> names, List<Path> classPath, Path classes) {
        URL[] urls = Stream.concat(Stream.of(classes), classPath.stream())
                .map(PresetCompiler::url)
                .toArray(URL[]::new);
        // Never closed: annotations and inherited API files load through it for as long as the presets are used.
        ClassLoader loader = new URLClassLoader(urls, PresetCompiler.class.getClassLoader());
        List<Class<?>> loaded = new ArrayList<>();
        try {
            for (String name : names) {
                loaded.add(loader.loadClass(name));
            }
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the compiler wrote a class that does not load", e);
        }
        return loaded;
    }

    private static Path folderOf(Path source) {
        return source.toAbsolutePath().resolveSibling(".").normalize();
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.preset;

import dev.gatun.request.InputException;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles presets by themselves, before anything is generated, and loads them. */
public final class PresetCompiler {
    private PresetCompiler() {}

    /**
     * Returns the presets among the sources that have a target, each after those that it inherits.
     *
     * @param classPath holds the presets that these inherit
     * @param classes an empty folder to compile into
     */
    public static List<Preset> compile(List<Path> sources, List<Path> classPath, Path classes) {
        for (Path source : sources) {
            if (!Files.isRegularFile(source) || !source.toString().endsWith(".java")) {
                throw new InputException("The preset " + source + " is not a Java source file. Check its path.");
            }
        }
        try {
            Files.createDirectories(classes);
            javac(sources, classPath, classes);
            List<Path> folders =
                    sources.stream().map(PresetCompiler::folderOf).distinct().toList();
            List<Preset> presets = load(classPath, classes).stream()
                    .filter(Preset::hasTarget)
                    .sorted(Comparator.comparingInt(type -> Preset.lineage(type).size()))
                    .map(type -> new Preset(type, folders))
                    .toList();
            if (presets.isEmpty()) {
                throw new InputException("No class in " + sources + " is a preset. Annotate one with"
                        + " @Properties(value = @Platform(include = \"x.h\"), target = \"org.example.x\","
                        + " global = \"org.example.x.global.x\").");
            }
            return presets;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void javac(List<Path> sources, List<Path> classPath, Path classes) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            Stream<Path> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .map(Path::of);
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(own, classPath.stream()).toList());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromPaths(sources);
            StringWriter messages = new StringWriter();
            List<String> options = List.of("-proc:none", "--release", "22");
            if (!compiler.getTask(messages, files, null, options, null, units).call()) {
                throw new InputException("The preset does not compile. It is compiled first and alone, so it cannot"
                        + " name generated classes.\n" + messages.toString().strip());
            }
        }
    }

    private static List<Class<?>> load(List<Path> classPath, Path classes) throws IOException {
        URL[] urls = Stream.concat(Stream.of(classes), classPath.stream())
                .map(PresetCompiler::url)
                .toArray(URL[]::new);
        // Never closed: annotations and inherited API files load through it for as long as the presets are used.
        ClassLoader loader = new URLClassLoader(urls, PresetCompiler.class.getClassLoader());
        List<Class<?>> loaded = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
                loaded.add(loader.loadClass(name.substring(0, name.length() - ".class".length())));
            }
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The compiler wrote a class that does not load", e);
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

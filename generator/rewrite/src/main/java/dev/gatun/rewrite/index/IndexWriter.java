package dev.gatun.rewrite.index;

import dev.gatun.rewrite.api.ApiType;
import dev.gatun.rewrite.api.Presets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the index. Its arguments are the folder of the presets, Gatun's version, and the folder to write to. */
public final class IndexWriter {
    private static final Pattern OWN_VERSION =
            Pattern.compile("</parent>\\s*<artifactId>[^<]+</artifactId>\\s*<version>([^<]+)</version>");

    private IndexWriter() {}

    public static void main(String[] args) throws IOException {
        List<String> versions = new ArrayList<>(List.of("gatun-runtime\t" + args[1], "gatun-maven-plugin\t" + args[1]));
        Map<String, List<String>> libraries = new TreeMap<>();
        for (Path preset : find(Path.of(args[0]), 1, path -> Files.isDirectory(path.resolve("src/main/java")))) {
            String artifact = preset.getFileName().toString();
            Matcher version = OWN_VERSION.matcher(Files.readString(preset.resolve("pom.xml")));
            versions.add(artifact + "\t" + (version.find() ? version.group(1) : args[1]));
            for (ApiType type : typesOf(preset, artifact)) {
                String library = type.packageName().split("\\.", -1)[2];
                libraries.computeIfAbsent(library, key -> new ArrayList<>()).addAll(type.print());
            }
        }
        Path out = Files.createDirectories(Path.of(args[2]));
        write(out.resolve(Presets.VERSIONS), versions);
        for (Map.Entry<String, List<String>> library : libraries.entrySet()) {
            write(out.resolve(library.getKey() + ".types.tsv"), library.getValue());
        }
    }

    private static List<ApiType> typesOf(Path preset, String artifact) throws IOException {
        List<ApiType> types = new ArrayList<>();
        for (Path file : find(preset, 1, path -> path.toString().endsWith(".api"))) {
            types.addAll(ApiFileReader.read(Files.readAllLines(file), artifact));
        }
        // Mixins, and a module that is written by hand, are in no API file.
        List<Path> sources = find(
                preset.resolve("src/main/java"),
                Integer.MAX_VALUE,
                path -> path.toString().endsWith(".java")
                        && !path.resolveSibling("").endsWith("presets"));
        types.addAll(JavaSourceReader.read(sources, artifact));
        return types;
    }

    private static List<Path> find(Path folder, int depth, Predicate<Path> wanted) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, depth)) {
            return paths.filter(wanted).sorted().toList();
        }
    }

    private static void write(Path file, List<String> lines) throws IOException {
        Files.writeString(file, String.join("\n", lines) + "\n");
    }
}

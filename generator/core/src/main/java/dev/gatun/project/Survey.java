package dev.gatun.project;

import dev.gatun.build.NativePlan;
import dev.gatun.cache.Fingerprint;
import dev.gatun.cache.Inputs;
import dev.gatun.cache.Stamp;
import dev.gatun.pipeline.CommittedApi;
import dev.gatun.request.BindRequest;
import dev.gatun.toolchain.Platform;
import dev.gatun.toolchain.Toolchain;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * Looks at what a build reads or writes. It takes every file on the project's search paths, by size and time, and not
 * only those that were included: that needs no parse, and notices a new header that hides an old one. Of the system's
 * folders it takes only what the build uses.
 */
final class Survey {
    private static final int WHOLE_TREE = Integer.MAX_VALUE;

    private final SortedSet<String> facts = new TreeSet<>();
    private final SortedSet<Path> files = new TreeSet<>();
    private final Map<String, String> states = new TreeMap<>();

    private Survey() {}

    static Snapshot ofInputs(Project project, List<NativePlan> plans) throws IOException {
        Survey inputs = new Survey();
        List<BindRequest> requests = plans.stream().map(NativePlan::request).toList();
        inputs.facts.add(project + " " + requests
                + plans.stream().map(NativePlan::stubbed).toList());
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            inputs.addClasses(Path.of(jar));
        }
        for (Path jar : project.classPath()) {
            inputs.addClasses(jar);
        }
        Set<Path> outputs = Set.of(project.buildFolder());
        if (usesToolchain(project)) {
            Toolchain toolchain = Toolchain.find(project.platform());
            inputs.facts.add(toolchain.compiler().facts().toString());
            for (String variable : List.of("CFLAGS", "CXXFLAGS", "CUDAFLAGS", "LDFLAGS")) {
                inputs.facts.add(variable + "=" + System.getenv(variable));
            }
            for (Path folder : toolchain.compiler().facts().libraryPath()) {
                inputs.addAll(librariesIn(folder, toolchain.platform(), requests), 0, outputs);
            }
        }
        for (BindRequest request : requests) {
            inputs.addAll(request.includePath(), WHOLE_TREE, outputs);
            // Gradle asks these whether to start the generator, which is what builds such a project.
            for (Path cmake : request.linkage().packages().project().stream().toList()) {
                inputs.addAll(sourcesOf(cmake, project), WHOLE_TREE, outputs);
            }
            inputs.addAll(request.libraryPath(), 1, outputs);
            inputs.addAll(request.sources(), 0, outputs);
            inputs.addAll(request.headers().stream().map(Path::of).toList(), 0, outputs);
        }
        return inputs.snapshot();
    }

    /** The inputs of each compilation count here, because only a finished build can say what they are. */
    static Snapshot ofOutputs(Project project, List<NativePlan> plans) throws IOException {
        Survey outputs = new Survey();
        outputs.add(project.sourceFolder(), WHOLE_TREE, Set.of());
        for (NativePlan plan : plans) {
            outputs.add(project.apiFile(plan.request().name()), 0, Set.of());
            outputs.add(project.nativeFolder().resolve(plan.folder()), 1, Set.of());
        }
        if (usesToolchain(project)) {
            for (NativePlan plan : plans) {
                for (Stamp stamp : Stamp.allIn(project.workFolderOf(plan.request()))) {
                    outputs.add(stamp.inputs().without(path -> path.startsWith(project.workFolder())));
                }
            }
        }
        return outputs.snapshot();
    }

    private void add(Inputs inputs) throws IOException {
        addAll(inputs.read(), 0, Set.of());
        for (Path place : inputs.sought()) {
            if (facts.add(place + " " + Inputs.kindOf(place))) {
                watch(place);
            }
        }
    }

    /** The CMake project may share its folder with the Java one, and with what tools keep there. */
    private static List<Path> sourcesOf(Path cmake, Project project) throws IOException {
        try (Stream<Path> entries = Files.list(cmake)) {
            return entries.filter(entry -> !entry.getFileName().toString().matches("\\..*|.*\\.api")
                            && !entry.equals(project.buildFolder()))
                    .toList();
        }
    }

    private static boolean usesToolchain(Project project) {
        return project.headers() != CommittedApi.Mode.IGNORE || project.buildsNative();
    }

    private static List<Path> librariesIn(Path folder, Platform platform, List<BindRequest> requests) {
        return requests.stream()
                .flatMap(request -> request.libraries().stream())
                .flatMap(name -> platform.linkableFileNames(name).stream())
                .map(folder::resolve)
                .toList();
    }

    /** A jar counts by its contents, because a reactor writes the same one again in every build. */
    private void addClasses(Path root) throws IOException {
        if (!Files.isRegularFile(root)) {
            add(root, WHOLE_TREE, Set.of());
            return;
        }
        try (ZipFile jar = new ZipFile(root.toFile())) {
            jar.stream().forEach(entry -> facts.add(entry.getName() + " " + entry.getCrc()));
        }
    }

    private void addAll(Collection<Path> roots, int depth, Set<Path> excluded) throws IOException {
        for (Path root : roots) {
            add(root, depth, excluded);
        }
    }

    private void add(Path root, int depth, Set<Path> excluded) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (excluded.contains(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                watch(folder);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    watch(file);
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            // A search path may name a folder that does not exist, or hold a loop of links.
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                watch(file);
                return FileVisitResult.CONTINUE;
            }
        });
    }

    /** As {@code dev.gatun.client.WatchedFiles} checks it. */
    private void watch(Path path) {
        File file = path.toAbsolutePath().toFile();
        String changed;
        try {
            changed = Inputs.changeTime(path).toString();
        } catch (IOException _) {
            changed = "absent";
        }
        states.put(file.getPath(), file.length() + " " + file.lastModified() + " " + changed);
    }

    private Snapshot snapshot() throws IOException {
        Fingerprint fingerprint = new Fingerprint();
        facts.forEach(fingerprint::add);
        return new Snapshot(fingerprint.addSizesAndTimes(files).finish(), states);
    }
}

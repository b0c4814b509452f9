package dev.gatun.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.build.Folders;
import dev.gatun.build.Jars;
import dev.gatun.build.Modules;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.preset.Preset;
import dev.gatun.request.InputException;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes what is published beside a project's classes. It leaves a {@code CLASSIFIER.jar} for each target, the empty
 * {@code platform.jar}, and the {@code module-info.class} for the project's own jar, in {@code gatun/packed} of the build folder.
 */
record Packer(Project project, List<Preset> presets) {
    private static final String LICENSES = "META-INF/licenses/";

    /** One binding, as the project's classes have it. */
    private record Bound(String name, String folder, String digest) {}

    void pack() throws IOException {
        if (project.classFolders().contains(project.nativeFolder())) {
            throw new InputException(
                    "the native libraries are among the classes, and cannot have jars of their own: set nativeDirectory to another folder");
        }
        Map<String, Path> own = new TreeMap<>();
        for (Path folder : project.classFolders()) {
            own.putAll(Jars.filesIn(folder));
        }
        List<Bound> bindings = new ArrayList<>();
        for (Preset preset : presets) {
            bindings.add(bound(preset, own));
        }
        Path packed = project.workFolder().resolve("packed");
        Folders.delete(packed);
        String module = writeDescriptor(own, Folders.withParent(packed.resolve(Modules.FILE)));
        for (Platform target : project.targets()) {
            Path jar = packed.resolve(target.classifier() + ".jar");
            Optional<Path> built = project.builtElsewhere(target);
            if (built.isPresent()) {
                Files.copy(built.get(), jar);
            } else {
                Jars.writeFiles(
                        jar,
                        Modules.beside(Modules.nameOf(module, target.classifier()), module),
                        filesFor(target, bindings, own));
            }
            requireSameApi(
                    jar,
                    built.map(Path::toString).orElse("what was built for " + target.classifier()),
                    target,
                    bindings);
        }
        Jars.writeFiles(packed.resolve("platform.jar"), Modules.beside(module + ".platform", module), Map.of());
    }

    private static Bound bound(Preset preset, Map<String, Path> own) throws IOException {
        String folder = preset.javaPackage().replace('.', '/') + "/";
        Path file = own.get(folder + preset.name() + ".api");
        if (file == null) {
            throw new InputException(
                    "the project's classes lack the bindings of " + preset.name() + ": bind and compile first");
        }
        Api api = ApiFile.parse(Files.readString(file), file.toString());
        return new Bound(preset.name(), folder, JavaEmitter.digestOf(PlatformMerger.merge(api)));
    }

    /** Returns the module's name. A descriptor that the project has is kept. */
    private String writeDescriptor(Map<String, Path> own, Path file) throws IOException {
        Path given = own.get(Modules.FILE);
        if (given != null) {
            return ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(given)))
                    .name();
        }
        String name = presets.getFirst().javaPackage();
        Files.write(file, Modules.ofClasses(name, project.classFolders(), project.classPath()));
        return name;
    }

    private Map<String, Path> filesFor(Platform target, List<Bound> bindings, Map<String, Path> own)
            throws IOException {
        Map<String, Path> files = new TreeMap<>(own);
        files.keySet().removeIf(name -> !name.startsWith(LICENSES));
        for (Bound binding : bindings) {
            String folder = foldersOf(binding, target)
                    .filter(each -> Files.exists(project.nativeFolder().resolve(each + binding.name() + ".digest")))
                    .findFirst()
                    .orElse(null);
            if (folder != null) {
                Jars.filesIn(project.nativeFolder().resolve(folder))
                        .forEach((name, file) -> files.put(folder + name, file));
            }
        }
        return files;
    }

    /** Only a build for CUDA has a folder of its own. */
    private static Stream<String> foldersOf(Bound binding, Platform target) {
        return Stream.of(target, target.base()).map(each -> binding.folder() + each.classifier() + "/");
    }

    private static void requireSameApi(Path jar, String shown, Platform target, List<Bound> bindings)
            throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (Bound binding : bindings) {
                ZipEntry entry = foldersOf(binding, target)
                        .flatMap(folder -> Stream.ofNullable(zip.getEntry(folder + binding.name() + ".digest")))
                        .findFirst()
                        .orElseThrow(() -> new InputException(shown + " has no library of " + binding.name()
                                + ": build it with this Gatun, and without javacpp.compiler.skip"));
                if (!new String(zip.getInputStream(entry).readAllBytes(), UTF_8).equals(binding.digest())) {
                    throw new InputException(
                            shown + " comes from another " + binding.name() + ".api than the classes, or from another"
                                    + " Gatun, and would not load with them. Commit the file with all its platforms, and build each from that.");
                }
            }
        }
    }
}

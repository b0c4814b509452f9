package dev.gatun.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.cache.Fingerprint;
import dev.gatun.request.BindRequest;
import dev.gatun.request.PresetOptions.Lender;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes jars whose bytes depend only on their contents. */
public final class Jars {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Jars() {}

    /** Writes {@code NAME.jar} into the folder, and returns it. The class path has the jars that its classes need. */
    public static Path writeClasses(BindRequest request, Path classes, List<Path> classPath, Path folder)
            throws IOException {
        return write(
                folder.resolve(request.name() + ".jar"),
                Modules.ofClasses(request.javaPackage(), List.of(classes), classPath),
                entriesOf(filesIn(classes)));
    }

    /** Writes {@code NAME-CLASSIFIER.jar} into the folder, and returns it. */
    public static Path writeNative(NativePlan plan, NativeFiles files, Path folder) throws IOException {
        BindRequest request = plan.request();
        String main = request.javaPackage();
        return write(
                folder.resolve(request.name() + "-" + request.classifier() + ".jar"),
                Modules.beside(Modules.nameOf(main, request.classifier()), main),
                nativeEntries(plan, files));
    }

    /** Writes a module's jar of these files, by their names in it. */
    public static void writeFiles(Path jar, byte[] descriptor, Map<String, Path> files) throws IOException {
        write(jar, descriptor, entriesOf(files));
    }

    /** Returns the files in a folder and below, if it exists, by the names that they would have in a jar. */
    public static Map<String, Path> filesIn(Path folder) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            Folders.fileNames(folder).forEach(name -> files.put(name, folder.resolve(name)));
        }
        return files;
    }

    private static Map<String, Content> entriesOf(Map<String, Path> files) {
        Map<String, Content> entries = new TreeMap<>();
        files.forEach((name, file) -> entries.put(name, out -> Files.copy(file, out)));
        return entries;
    }

    /** Writes what {@link #writeNative} would pack as plain files under the root, for a build tool to pack. */
    public static void layOutNative(NativePlan plan, NativeFiles files, Path root) throws IOException {
        for (Map.Entry<String, Content> entry : nativeEntries(plan, files).entrySet()) {
            try (OutputStream out = Files.newOutputStream(Folders.withParent(root.resolve(entry.getKey())))) {
                entry.getValue().writeTo(out);
            }
        }
    }

    /**
     * Beside the libraries, {@code NAME.libraries} gives a digest of their bytes and then their names in load order.
     */
    private static Map<String, Content> nativeEntries(NativePlan plan, NativeFiles files) throws IOException {
        String prefix = plan.folder();
        String name = plan.request().name();
        StringBuilder index = new StringBuilder(
                        new Fingerprint().addContents(files.libraries()).finish())
                .append('\n');
        Map<String, Content> entries = new TreeMap<>();
        List<String> notes = new ArrayList<>(files.notes());
        Map<Path, Lender> borrowed = BorrowedLibraries.among(
                files.libraries(), plan.request().options().lenders());
        for (Path library : files.libraries()) {
            index.append(library.getFileName()).append('\n');
            Lender lender = borrowed.get(library);
            if (lender == null) {
                entries.put(prefix + library.getFileName(), out -> Files.copy(library, out));
            } else {
                notes.add("borrowed " + lender.name() + " " + lender.javaPackage() + " " + library.getFileName());
            }
        }
        files.carried().forEach(file -> entries.put(prefix + file.getFileName(), out -> Files.copy(file, out)));
        if (!notes.isEmpty()) {
            entries.put(prefix + name + ".notes", out -> out.write((String.join("\n", notes) + "\n").getBytes(UTF_8)));
        }
        entries.put(
                prefix + name + ".libraries", out -> out.write(index.toString().getBytes(UTF_8)));
        return entries;
    }

    private static Path write(Path jar, byte[] descriptor, Map<String, Content> entries) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
        Set<String> folders = new HashSet<>();
        try (ZipOutputStream out =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Folders.withParent(jar))))) {
            start(out, JarFile.MANIFEST_NAME, folders);
            manifest.write(out);
            // There, as JavaCPP has it, it does not make a module of a jar that this one is shaded into.
            start(out, "META-INF/versions/9/" + Modules.FILE, folders);
            out.write(descriptor);
            for (Map.Entry<String, Content> entry : entries.entrySet()) {
                start(out, entry.getKey(), folders);
                entry.getValue().writeTo(out);
            }
        }
        return jar;
    }

    /** Starts an entry, after one for each folder above it: class loaders find a folder only if it has an entry. */
    private static void start(ZipOutputStream out, String name, Set<String> folders) throws IOException {
        String parent = name.substring(0, name.lastIndexOf('/', name.length() - 2) + 1);
        if (!parent.isEmpty() && folders.add(parent)) {
            start(out, parent, folders);
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        out.putNextEntry(entry);
    }
}

package dev.gatun.runtime.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.access.LoadedLibrary;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bytedeco.javacpp.Loader;

/**
 * The libraries of one classifier, which are extracted into JavaCPP's cache, under their digest, and loaded.
 *
 * <p>{@code NAME.libraries} has that digest, then their names in load order. {@code NAME.notes}, if there is one, has
 * lines of a kind and a value: {@code needs SONAME} for what the machine must supply, {@code opened FILE} for a library that another
 * loads by itself, {@code borrowed NAME PACKAGE FILE} for one that is in the jar of another binding, {@code stub FILE} for one that holds stubs, and {@code stubbed FUNCTION} for a function that is left out of the table for being one.
 *
 * <p>Loading uses no lambda or stream, since the first of each adds milliseconds to a program's start.
 *
 * @param loader finds the resources; weak, or each native object would keep the loader whose class holds it
 * @param folder the resource folder of the generated package
 */
public record NativeJar(WeakReference<ClassLoader> loader, String folder, String name, String classifier) {

    /** Takes a generated class, through which resources are found. */
    public NativeJar(Class<?> generated, String folder, String name, String classifier) {
        this(new WeakReference<>(generated.getClassLoader()), folder, name, classifier);
    }

    boolean exists() {
        return has(resource(name + ".libraries"));
    }

    boolean isForCuda() {
        return classifier.endsWith("-cuda");
    }

    public boolean hasStubs() {
        return !notes("stub").isEmpty();
    }

    public List<String> notes(String kind) {
        String notes = resource(name + ".notes");
        if (!has(notes)) {
            return List.of();
        }
        List<String> values = new ArrayList<>();
        for (String line : lines(notes)) {
            if (line.startsWith(kind + " ")) {
                values.add(line.substring(kind.length() + 1));
            }
        }
        return List.copyOf(values);
    }

    /** Returns a line for each slot of the table: what it is for, a tab, and the classifiers that have that. */
    public List<String> slots() {
        return lines(folder + name + ".slots");
    }

    /** Returns the address of the shim's table. */
    long load() {
        try (BufferedReader index = text(resource(name + ".libraries"))) {
            List<String> lines = linesOf(index);
            Path cache = cacheOfJavaCpp().resolve("gatun");
            Path extracted = child(cache, lines.get(0));
            prepareBridge(extracted);
            requireInstalledLibraries();
            List<String> stubs = notes("stub");
            List<String> opened = notes("opened");
            List<String> borrowed = notes("borrowed");
            List<Path> libraries = new ArrayList<>();
            for (String library : lines.subList(1, lines.size())) {
                if (library.equals(lines.get(lines.size() - 1))) {
                    libraries.add(extractForThisLoader(library, extracted));
                } else if (opened.contains(library)) {
                    extract(library, child(extracted, library));
                } else if (!stubs.contains(library)
                        || InstalledLibraries.open(library).isEmpty()) {
                    // Loaded under an installed library's soname, a stub would shadow it for the whole process.
                    libraries.add(extractShared(library, borrowed, extracted));
                }
            }
            long table = openOwn(libraries).find("gatun_table");
            if (table == 0) {
                throw new UnsatisfiedLinkError(libraries.get(libraries.size() - 1) + " is not a library of Gatun's");
            }
            return table;
        } catch (NoSuchFileException e) {
            throw failure(
                    name + " has no native library for " + classifier + ". Put its jar with that classifier on the"
                            + " class path, or depend on " + name + "-platform. Missing: " + e.getFile(),
                    e);
        } catch (IOException e) {
            throw failure(
                    "Cannot extract the native library of " + name + ": " + e
                            + ". Set org.bytedeco.javacpp.cachedir to a writable folder.",
                    e);
        }
    }

    private void prepareBridge(Path extracted) throws IOException {
        synchronized (NativeJar.class) {
            if (Bridge.CURRENT.lacksJniLibrary()) {
                // Alone in its folder, which the system searches for whatever this library loads by name.
                Path folder = extracted.resolve("jni");
                Bridge.CURRENT.loadJniLibrary(extractForThisLoader(System.mapLibraryName("gatun-jni"), folder));
            }
        }
    }

    /** A borrowed library goes where its own binding puts it, so that the system loads one file for both. */
    private Path extractShared(String library, List<String> borrowed, Path into) throws IOException {
        for (String note : borrowed) {
            String[] words = note.split(" ", 3);
            if (words[2].equals(library)) {
                NativeJar lender =
                        new NativeJar(loader, "/" + words[1].replace('.', '/') + "/", words[0], Host.PLATFORM);
                List<String> index =
                        lender.exists() ? lender.lines(lender.resource(lender.name + ".libraries")) : List.of();
                if (!index.contains(library)) {
                    throw new UnsatisfiedLinkError(
                            name + " takes " + library + " from the " + Host.PLATFORM + " jar of "
                                    + lender.name
                                    + (index.isEmpty()
                                            ? ". Put that on the class path, or depend on " + name + "-platform."
                                            : ", which lacks it. Use the version that " + name + " was built with."));
                }
                return lender.extractShared(
                        library, lender.notes("borrowed"), child(into.resolveSibling(""), index.get(0)));
            }
        }
        return extract(library, child(into, library));
    }

    /** Extracts a library under a name that this process has not loaded yet. */
    private Path extractForThisLoader(String library, Path into) throws IOException {
        return extract(library, child(into, unusedName(into, library)));
    }

    private Path extract(String library, Path file) throws IOException {
        new Extraction(new Content.Resource(this, resource(library)), file).run();
        return file;
    }

    /** Asks JavaCPP only if its usual folder will not do: initialising its loader takes longer than all the rest. */
    private static Path cacheOfJavaCpp() throws IOException {
        String chosen = System.getProperty(
                "org.bytedeco.javacpp.cachedir", System.getProperty("org.bytedeco.javacpp.cacheDir"));
        Path usual = chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".javacpp", "cache");
        return Files.isDirectory(usual) && Files.isWritable(usual)
                ? usual
                : Loader.getCacheDir().toPath();
    }

    /** Comes early, so that a machine without CUDA extracts none of the libraries and is left with nothing half loaded. */
    private void requireInstalledLibraries() {
        List<String> faults = new ArrayList<>();
        for (String soname : notes("needs")) {
            InstalledLibraries.faultOf(soname).ifPresent(faults::add);
        }
        if (!faults.isEmpty()) {
            throw new UnsatisfiedLinkError(
                    String.join("; ", faults)
                            + ". Install CUDA's libraries, and name their folder in LD_LIBRARY_PATH or its parent in CUDA_HOME.");
        }
    }

    @SuppressWarnings("LockOnStringLiteral") // Copies of the runtime share the process's sonames, and little else.
    private static LoadedLibrary openOwn(List<Path> libraries) throws IOException {
        if (libraries.size() == 1 || !Host.PLATFORM.startsWith("linux")) {
            return openAll(libraries);
        }
        synchronized ("gatun.sonames") {
            return openAll(Sonames.settle(libraries));
        }
    }

    /** Returns the last. A failure unloads the others, whose sonames another classifier's libraries may have too. */
    private static LoadedLibrary openAll(List<Path> libraries) {
        Deque<LoadedLibrary> loaded = new ArrayDeque<>();
        try {
            for (Path library : libraries) {
                loaded.push(open(library));
            }
            return loaded.element();
        } catch (UnsatisfiedLinkError e) {
            loaded.forEach(LoadedLibrary::unload);
            throw e;
        }
    }

    private ClassLoader classLoader() {
        return Objects.requireNonNull(loader.get(), "The class loader of this binding has been collected");
    }

    private String resource(String file) {
        return folder + classifier + "/" + file;
    }

    private boolean has(String resource) {
        return classLoader().getResource(resource.substring(1)) != null;
    }

    private List<String> lines(String resource) {
        try (BufferedReader text = text(resource)) {
            return linesOf(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> linesOf(BufferedReader text) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lines.add(line);
        }
        return lines;
    }

    private BufferedReader text(String resource) throws IOException {
        return new BufferedReader(new InputStreamReader(bytes(resource), UTF_8));
    }

    InputStream bytes(String resource) throws IOException {
        // The loader sees other jars and modules, such as the classifier's; the class sees only its own module.
        InputStream stream = classLoader().getResourceAsStream(resource.substring(1));
        if (stream == null) {
            throw new NoSuchFileException(resource);
        }
        return stream;
    }

    private static Path child(Path folder, String name) throws IOException {
        Path child = folder.resolve(name).normalize();
        if (!folder.normalize().equals(child.getParent())) {
            throw new IOException("the jar names a file outside the cache: " + name);
        }
        return child;
    }

    /**
     * Returns the file name for this load of a shim. The system loads a file once, and a shim's variables and its way
     * into Java must belong to one class loader. The count is a property, since copies of the runtime share little else.
     */
    private static String unusedName(Path folder, String shim) {
        String property = "gatun.loaded." + folder.getFileName() + "." + shim;
        int copy = 0;
        while (System.getProperties().putIfAbsent(property + "." + copy, "true") != null) {
            copy++;
        }
        return copy == 0 ? shim : copy + "-" + shim;
    }

    private static LoadedLibrary open(Path library) {
        Optional<LoadedLibrary> loaded =
                Bridge.CURRENT.load(library.toAbsolutePath().toString());
        if (loaded.isEmpty()) {
            // Only this way of loading reports the system's reason, such as the dependency that is missing.
            System.load(library.toAbsolutePath().toString());
            throw new UnsatisfiedLinkError("Cannot load " + library);
        }
        return loaded.get();
    }

    private static UnsatisfiedLinkError failure(String message, Exception cause) {
        UnsatisfiedLinkError error = new UnsatisfiedLinkError(message);
        error.initCause(cause);
        return error;
    }
}

package dev.gatun.build;

import dev.gatun.request.InputException;
import dev.gatun.toolchain.Binaries;
import dev.gatun.toolchain.LinkJob;
import dev.gatun.toolchain.Platform.Os;
import dev.gatun.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the shared libraries that a linked shim needs from the user's library path, and those that they need. */
public final class LibraryBundle {
    /** What the JVM or the system has loaded already, so that a second copy would be ignored or do harm. */
    private static final Pattern SYSTEM_RUNTIME = Pattern.compile(
            "(lib(c|m|dl|rt|util|resolv|pthread|gcc_s|stdc\\+\\+)|ld-linux[\\w-]*)\\.so[.\\d]*|/usr/lib/.*\\.dylib|/System/.*"
                    + "|(?i:(api-ms-.*|ucrtbase|msvcrt|ntdll|kernel32|ws2_32)\\.dll)");

    private final LinkJob job;
    private final Toolchain toolchain;
    private final List<String> systemLibraries;
    private final Set<String> seen = new HashSet<>();
    private final List<Path> loadOrder = new ArrayList<>();

    LibraryBundle(LinkJob job, Toolchain toolchain, List<String> systemLibraries) {
        this.systemLibraries = systemLibraries;
        this.job = job;
        this.toolchain = toolchain;
    }

    /** Copies them under the names that the loader asks for, and returns them in load order with the shim last. */
    List<Path> collectInto(Path folder) throws IOException {
        if (job.libraryPath().isEmpty() && !isWindows()) {
            return List.of(job.library());
        }
        job.libraries().stream()
                .filter(LinkJob::isInstalled)
                .forEach(file -> Binaries.linkage(Path.of(file)).name().ifPresent(seen::add));
        addAfterItsNeeds(job.library(), folder);
        return List.copyOf(loadOrder);
    }

    /**
     * Copies the libraries that a loaded one opens by itself, and those that they need besides. Returns the copies.
     *
     * @param names as for {@code -l}, in which a star stands for any text
     */
    List<Path> collectOpened(List<String> names, Path folder, Consumer<String> notFound) throws IOException {
        int loaded = loadOrder.size();
        for (String name : names) {
            List<Path> files = filesOf(name);
            if (files.isEmpty()) {
                notFound.accept(name);
            }
            for (Path file : files) {
                String fileName =
                        Binaries.linkage(file).name().orElse(file.toString()).replaceFirst(".*[/\\\\]", "");
                if (!SYSTEM_RUNTIME.matcher(fileName).matches()
                        && seen.add(isWindows() ? fileName.toLowerCase(Locale.ROOT) : fileName)) {
                    addAfterItsNeeds(
                            Files.copy(file, folder.resolve(fileName), StandardCopyOption.REPLACE_EXISTING), folder);
                }
            }
        }
        return List.copyOf(loadOrder.subList(loaded, loadOrder.size()));
    }

    /** Takes a name as for {@code -l}, in which a star stands for any text. A file may have a version too. */
    static Pattern fileNamesOf(String name) {
        String stem = Stream.of(name.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile("(?:lib)?" + stem + "(?:(?:[-.]\\d+)*\\.dll|(?:\\.\\d+)*\\.(?:so|dylib)[.\\d]*)");
    }

    private List<Path> filesOf(String name) throws IOException {
        Pattern wanted = fileNamesOf(name);
        List<Path> found = new ArrayList<>();
        for (Path folder : searchPath().stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> file.toString().endsWith(".dll") == isWindows()
                                && wanted.matcher(file.getFileName().toString()).matches())
                        .sorted()
                        .forEach(found::add);
            }
        }
        return found;
    }

    /** A Windows package has its import libraries in {@code lib} and its DLLs in {@code bin}. */
    private List<Path> searchPath() {
        return job.libraryPath().stream()
                .flatMap(folder -> isWindows() ? Stream.of(folder, folder.resolveSibling("bin")) : Stream.of(folder))
                .toList();
    }

    /** Returns the sonames that a bundle leaves to the machine, less the C and C++ runtimes. */
    public static List<String> leftToTheMachine(List<Path> bundle) {
        List<String> bundled =
                bundle.stream().map(file -> file.getFileName().toString()).toList();
        return bundle.stream()
                .flatMap(library -> Binaries.linkage(library).needed().stream())
                .filter(needed -> !SYSTEM_RUNTIME.matcher(needed).matches() && !bundled.contains(needed))
                .distinct()
                .toList();
    }

    private void addAfterItsNeeds(Path library, Path folder) throws IOException {
        for (String needed : Binaries.linkage(library).needed()) {
            String fileName = needed.substring(needed.lastIndexOf('/') + 1);
            if (SYSTEM_RUNTIME.matcher(needed).matches()
                    || !seen.add(isWindows() ? fileName.toLowerCase(Locale.ROOT) : fileName)) {
                continue;
            }
            Optional<Path> found = findByFileName(fileName).or(() -> findBySoname(needed));
            if (found.isPresent()) {
                Path copy = Files.copy(found.get(), folder.resolve(fileName), StandardCopyOption.REPLACE_EXISTING);
                addAfterItsNeeds(copy, folder);
            } else if (isWindows()
                    && !systemLibraries.contains(fileName)
                    && Dlls.copyOfRuntime(fileName, toolchain, folder)) {
                addAfterItsNeeds(folder.resolve(fileName), folder);
            } else if (!library.equals(job.library())
                    && !systemLibraries.contains(fileName)
                    && !belongsToSystem(needed)) {
                throw new InputException(library.getFileName() + " needs " + fileName
                        + ", which is neither on the library path nor part of the system: add its folder with -L or a preset's linkpath,"
                        + " or have a preset name it in @SystemLibrary");
            }
        }
        loadOrder.add(library);
    }

    private Optional<Path> findByFileName(String fileName) {
        if (isWindows()) {
            return Dlls.find(fileName, searchPath());
        }
        return job.libraryPath().stream()
                .map(folder -> folder.resolve(fileName))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private boolean isWindows() {
        return toolchain.platform().os() == Os.WINDOWS;
    }

    /** A library that came out of a zip file has lost the symbolic link that bore its soname. */
    private Optional<Path> findBySoname(String soname) {
        String stem = soname.replaceAll("^(.*/)?lib|(\\.\\d+)*\\.(so|dylib)[.\\d]*$", "");
        return Stream.concat(job.libraries().stream(), Stream.of(stem))
                .flatMap(name -> findByFileName(toolchain.platform().libraryFileName(name)).stream())
                .filter(file -> Binaries.linkage(file).name().equals(Optional.of(soname)))
                .findFirst();
    }

    private boolean belongsToSystem(String needed) {
        return switch (toolchain.platform().os()) {
            // Which of an SDK's libraries a machine has is only known when the program runs.
            case LINUX ->
                job.usesInstalledLibraries()
                        || toolchain.compiler().facts().libraryPath().stream()
                                .anyMatch(folder -> Files.exists(folder.resolve(needed)));
            case MACOS -> false;
            // There is no list of Windows's DLLs to ask when cross-building, but none is named in the Unix way.
            case WINDOWS -> !needed.startsWith("lib");
        };
    }
}

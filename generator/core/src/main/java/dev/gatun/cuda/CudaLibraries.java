package dev.gatun.cuda;

import static dev.gatun.request.Lists.union;

import dev.gatun.cuda.Verdict.Kind;
import dev.gatun.request.BindRequest;
import dev.gatun.request.OptionalLibrary;
import dev.gatun.toolchain.Environment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Completes a request with the CUDA that it needs. Toolkits are often partial, so each library is found by itself. */
final class CudaLibraries {
    private final BindRequest asked;
    private final List<CudaToolkit> toolkits;
    private final Set<CudaToolkit> used = new HashSet<>();
    private final List<Verdict> verdicts = new ArrayList<>();

    /** The request with CUDA's folders and files added, and what became of each library. */
    record Found(BindRequest request, List<Verdict> verdicts) {}

    CudaLibraries(BindRequest asked, Environment environment) {
        this.asked = asked;
        toolkits = new CudaSearch(environment, asked.libraryPath()).toolkits();
    }

    /** Finds the real libraries. One that stays out of the jar is linked by its file, and not through the link path. */
    Found libraries(List<OptionalLibrary> optional) {
        List<String> libraries = new ArrayList<>();
        List<String> separate = optional.stream()
                .filter(OptionalLibrary::isSeparate)
                .map(OptionalLibrary::name)
                .toList();
        union(asked.libraries(), separate)
                .forEach(name -> libraries.add(optional.stream()
                        .filter(library -> library.name().equals(name))
                        .findFirst()
                        .map(this::declared)
                        .orElseGet(() -> undeclared(name))));
        optional.stream()
                .filter(part -> !part.isSeparate())
                .forEach(part -> verdicts.add(new Verdict(part.label(), Kind.REAL, "compiled from source")));
        if (asked.sources().stream().anyMatch(Nvcc::compiles)) {
            toolkits.stream().filter(CudaToolkit::isDedicated).findFirst().ifPresent(used::add);
        }
        return new Found(withIncludes().linking(asked.libraryPath(), libraries), List.copyOf(verdicts));
    }

    /** Finds only headers, which code that links to stubs must still compile against. */
    BindRequest headers(List<OptionalLibrary> optional) {
        optional.forEach(this::findHeaders);
        return withIncludes();
    }

    private String declared(OptionalLibrary library) {
        String name = library.name();
        String soname = "lib" + name + ".so" + (library.version().isEmpty() ? "" : "." + library.version());
        Optional<Path> onLinkPath =
                onLinkPath(soname).or(() -> library.bundled() ? onLinkPath("lib" + name + ".so") : Optional.empty());
        Optional<CudaToolkit> toolkit = toolkits.stream()
                .filter(candidate ->
                        !library.bundled() && candidate.toLink(soname).isPresent())
                .findFirst();
        Optional<Path> file = onLinkPath.or(() -> toolkit.flatMap(found -> found.toLink(soname)));
        toolkit.ifPresent(used::add);
        List<String> lacking = new ArrayList<>(findHeaders(library));
        if (file.isEmpty()) {
            lacking.addFirst(soname);
        }
        if (!lacking.isEmpty()) {
            String places = library.bundled()
                    ? "the link path"
                    : toolkits.stream().map(CudaToolkit::toString).collect(Collectors.joining(", "));
            verdicts.add(new Verdict(
                    name + " (" + String.join(", ", lacking) + ")", Kind.MISSING, "looked for in " + places));
            return name;
        }
        String place = toolkit.map(CudaToolkit::toString)
                .orElseGet(() -> file.orElseThrow().getParent() + " (the link path)");
        verdicts.add(new Verdict(name, Kind.REAL, "in " + place));
        return library.bundled() ? name : file.orElseThrow().toString();
    }

    /** A library that the user's own link path lacks may be one of CUDA's. If it is not, the linker has the last word. */
    private String undeclared(String name) {
        String fileName = "lib" + name + ".so";
        if (onLinkPath(fileName).isPresent()) {
            return name;
        }
        for (CudaToolkit toolkit : toolkits) {
            Optional<Path> file = toolkit.library(fileName);
            if (file.isPresent() && toolkit.isDedicated()) {
                used.add(toolkit);
                verdicts.add(new Verdict(name, Kind.REAL, "in " + toolkit));
                return file.get().toString();
            }
        }
        return name;
    }

    /** Returns those that are nowhere. */
    private List<String> findHeaders(OptionalLibrary library) {
        List<String> lacking = new ArrayList<>();
        for (String header : library.headers()) {
            boolean known = Files.isRegularFile(Path.of(header))
                    || asked.includePath().stream().anyMatch(folder -> Files.isRegularFile(folder.resolve(header)))
                    || used.stream().anyMatch(toolkit -> toolkit.hasHeader(header));
            if (!known) {
                toolkits.stream()
                        .filter(toolkit -> toolkit.hasHeader(header))
                        .findFirst()
                        .ifPresentOrElse(used::add, () -> lacking.add(header));
            }
        }
        return lacking;
    }

    private Optional<Path> onLinkPath(String fileName) {
        return asked.libraryPath().stream()
                .map(folder -> folder.resolve(fileName).toAbsolutePath())
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private BindRequest withIncludes() {
        List<Path> added = toolkits.stream()
                .filter(toolkit -> used.contains(toolkit) && !toolkit.isSystem())
                .flatMap(toolkit -> toolkit.includeFolders().stream())
                .toList();
        return asked.compiling(asked.headers(), asked.sources(), union(asked.includePath(), added));
    }
}

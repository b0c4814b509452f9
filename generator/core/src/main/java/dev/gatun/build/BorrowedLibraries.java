package dev.gatun.build;

import dev.gatun.request.PresetOptions.Lender;
import dev.gatun.toolchain.Binaries;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the libraries of a bundle that other bindings' jars hold. */
final class BorrowedLibraries {
    private final List<Path> bundle;
    private final Map<Path, Lender> found = new LinkedHashMap<>();

    private BorrowedLibraries(List<Path> bundle) {
        this.bundle = bundle;
    }

    /** Gives each library that a lender links, or that one of those needs, the first such lender. */
    static Map<Path, Lender> among(List<Path> bundle, List<Lender> lenders) {
        BorrowedLibraries borrowed = new BorrowedLibraries(bundle);
        for (Lender lender : lenders) {
            bundle.stream()
                    .filter(file -> lender.libraries().stream()
                            .anyMatch(name -> LibraryBundle.fileNamesOf(name)
                                    .matcher(file.getFileName().toString())
                                    .matches()))
                    .forEach(file -> borrowed.add(file, lender));
        }
        return borrowed.found;
    }

    private void add(Path library, Lender lender) {
        if (found.putIfAbsent(library, lender) == null) {
            for (String needed : Binaries.linkage(library).needed()) {
                String fileName = needed.substring(needed.lastIndexOf('/') + 1);
                bundle.stream()
                        .filter(file -> file.getFileName().toString().equalsIgnoreCase(fileName))
                        .forEach(file -> add(file, lender));
            }
        }
    }
}

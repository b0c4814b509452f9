package dev.gatun.toolchain;

import dev.gatun.request.InputException;
import dev.gatun.request.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes the import library of a DLL that comes without one. MinGW links to a DLL itself, and Microsoft's linker does not.
 *
 * @param librarian takes {@code /DEF}, as {@code lib} does
 * @param systemPath where the linker looks after the job's own folders
 */
record ImportLibraries(Command librarian, List<Path> systemPath) {
    /** Returns the job with a folder that has the import libraries that it lacked. */
    LinkJob supply(LinkJob job) throws IOException {
        Path folder = job.library().resolveSibling("imports");
        List<Path> libraryPath = job.libraryPath();
        for (String name : job.libraries()) {
            Optional<Path> dll = find(job.libraryPath(), List.of(name + ".dll", "lib" + name + ".dll"));
            if (dll.isPresent()
                    && find(Lists.union(job.libraryPath(), systemPath), List.of(name + ".lib"))
                            .isEmpty()) {
                make(dll.get(), Files.createDirectories(folder), name);
                // Last, so that one from an earlier build hides none that the user has added since.
                libraryPath = Lists.union(libraryPath, List.of(folder));
            }
        }
        return new LinkJob(job.objects(), job.library(), libraryPath, job.libraries(), job.usesInstalledLibraries());
    }

    private static Optional<Path> find(List<Path> folders, List<String> names) {
        return folders.stream()
                .flatMap(folder -> names.stream().map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private void make(Path dll, Path folder, String name) throws IOException {
        List<String> lines = new ArrayList<>(List.of("LIBRARY \"" + dll.getFileName() + "\"", "EXPORTS"));
        DllExport.of(dll).forEach(export -> lines.add(export.definition()));
        Path definitions = Files.write(folder.resolve(name + ".def"), lines);
        Command.Result result = librarian
                .with("/NOLOGO", "/MACHINE:X64", "/DEF:" + definitions, "/OUT:" + folder.resolve(name + ".lib"))
                .run();
        if (!result.succeeded()) {
            throw new InputException("cannot make an import library of " + dll + ":\n"
                    + result.output().stripTrailing() + "\nPut its own " + name + ".lib on the library path.");
        }
    }
}

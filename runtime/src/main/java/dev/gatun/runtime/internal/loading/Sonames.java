package dev.gatun.runtime.internal.loading;

import dev.gatun.runtime.internal.access.SystemText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Gives a binding the libraries that it bundles, on Linux, whose loader has one library for each soname in a process.
 *
 * <p>A library whose soname is free is loaded as it is. If the holder of the soname has the same bytes, it is shared.
 * Otherwise the library gets the next name of a series, {@code ~1bz.so.1} for {@code libz.so.1}, by the same rules, and
 * the libraries that need it are copied with that name in them. So what is loaded is the only record, and it serves
 * every class loader and every copy of the runtime.
 */
final class Sonames {
    /** Names of the standard library, which must stay the same in every library. */
    private static final String STANDARD = "_Z(GV)?Z?N?K?S[a-z].*";

    private final List<Path> libraries;
    private final Map<String, Path> bundled = new HashMap<>();
    private final Map<String, String> renamed = new HashMap<>();
    private final Map<Path, Path> shared = new HashMap<>();
    private final Map<Path, ElfLibrary> parsed = new HashMap<>();

    private Sonames(List<Path> libraries) {
        this.libraries = libraries;
    }

    /** Takes extracted libraries in load order, with the shim last, and returns the files to open in their place. */
    static List<Path> settle(List<Path> libraries) throws IOException {
        return new Sonames(libraries).settle();
    }

    private List<Path> settle() throws IOException {
        List<Path> named = libraries.subList(0, libraries.size() - 1);
        for (Path library : named) {
            bundled.put(nameOf(library), library);
        }
        // Where libraries need each other, a new name changes one that has had its turn.
        for (Map<String, String> before = null; !renamed.equals(before); ) {
            before = new HashMap<>(renamed);
            for (Path library : named) {
                while (!takes(library)) {
                    for (Path member : cycleOf(library)) {
                        renameAgain(nameOf(member));
                    }
                }
            }
        }
        List<Path> files = new ArrayList<>();
        for (Path library : libraries) {
            files.add(shared.containsKey(library) ? shared.get(library) : write(library));
        }
        if (!renamed.isEmpty()) {
            openTogether(files);
        }
        return files;
    }

    /** Returns whether the library can have the name that it has now. */
    private boolean takes(Path library) throws IOException {
        shared.remove(library);
        String name = nameOf(library);
        Optional<Path> holder = DynamicLinker.holderOf(renamed.getOrDefault(name, name));
        EditedFile content = contentOf(library);
        if (holder.isEmpty()) {
            // With no soname it is found by its file's name, which the original has.
            return content.edits().isEmpty()
                    || renamed.containsKey(name)
                    || elf(library).hasSoname(name);
        }
        Path file = holder.get();
        boolean same = Files.isReadable(file)
                && Files.size(file) == Files.size(library)
                && ((content.edits().isEmpty() && Files.isSameFile(file, library)) || content.isIn(file));
        if (same) {
            shared.put(library, file);
        }
        return same;
    }

    /** The name keeps its length, so nothing in a file moves, and its end, which another string may share. */
    private void renameAgain(String name) {
        String last = renamed.get(name);
        int number = last == null ? 1 : Character.digit(last.charAt(1), Character.MAX_RADIX) + 1;
        if (number == Character.MAX_RADIX) {
            throw new UnsatisfiedLinkError("This process has " + number + " other builds of " + name + " already");
        }
        renamed.put(name, "~" + Character.forDigit(number, Character.MAX_RADIX) + name.substring(2));
    }

    private EditedFile contentOf(Path library) throws IOException {
        SortedMap<Long, Byte> edits = new TreeMap<>();
        if (!renamed.isEmpty()) {
            elf(library).rename(renamed, edits);
            separateUniqueSymbols(library, edits);
        }
        return new EditedFile(library, edits);
    }

    /**
     * GCC has the whole process share the statics of inline functions and templates, whatever the libraries' names. A
     * renamed library must keep its own, and share those with the libraries that need it.
     */
    private void separateUniqueSymbols(Path library, SortedMap<Long, Byte> edits) throws IOException {
        for (int symbol : ownSymbols(library).values()) {
            elf(library).weaken(symbol, edits);
        }
        Set<String> beneath = new HashSet<>();
        for (Path needed : beneath(library)) {
            beneath.addAll(ownSymbols(needed).keySet());
        }
        if (!beneath.isEmpty()) {
            Map<String, Integer> symbols = elf(library).uniqueSymbols();
            symbols.keySet().retainAll(beneath);
            for (int symbol : symbols.values()) {
                elf(library).undefine(symbol, edits);
            }
        }
    }

    /** Returns the unique symbols of a renamed library that nothing beneath it has. */
    private Map<String, Integer> ownSymbols(Path library) throws IOException {
        Map<String, Integer> own = new HashMap<>();
        if (renamed.containsKey(nameOf(library))) {
            for (Map.Entry<String, Integer> symbol :
                    elf(library).uniqueSymbols().entrySet()) {
                if (!symbol.getKey().matches(STANDARD)) {
                    own.put(symbol.getKey(), symbol.getValue());
                }
            }
        }
        for (Path needed : own.isEmpty() ? List.<Path>of() : beneath(library)) {
            own.keySet().removeAll(elf(needed).uniqueSymbols().keySet());
        }
        return own;
    }

    /** Returns the library and those that both need it and are needed by it. They are shared together or not at all. */
    private List<Path> cycleOf(Path library) throws IOException {
        List<Path> cycle = new ArrayList<>();
        for (Path needed : reachedFrom(library)) {
            if (reachedFrom(needed).contains(library)) {
                cycle.add(needed);
            }
        }
        return cycle;
    }

    /** Returns the libraries that it needs and that load before it. */
    private List<Path> beneath(Path library) throws IOException {
        List<Path> beneath = reachedFrom(library);
        beneath.retainAll(libraries.subList(0, libraries.indexOf(library)));
        return beneath;
    }

    /** Returns the library and the bundled ones that it needs, directly or not. */
    private List<Path> reachedFrom(Path library) throws IOException {
        List<Path> reached = new ArrayList<>(List.of(library));
        for (int i = 0; i < reached.size(); i++) {
            for (String name : elf(reached.get(i)).needed()) {
                Path needed = bundled.get(name);
                if (needed != null && !reached.contains(needed)) {
                    reached.add(needed);
                }
            }
        }
        return reached;
    }

    /** A copy lies beside its original, where it looks for its neighbours. */
    private Path write(Path library) throws IOException {
        EditedFile content = contentOf(library);
        String name = nameOf(library);
        if (renamed.containsKey(name) && !elf(library).hasSoname(name)) {
            return write(content, library.resolveSibling(renamed.get(name)));
        }
        return content.edits().isEmpty()
                ? library
                : write(content, library.resolveSibling(digestOf(content.edits()) + "-" + name));
    }

    private static Path write(Content content, Path file) throws IOException {
        new Extraction(content, file).run();
        return file;
    }

    /** A new soname is not enough against a library of the JVM's own, whose symbols come first in any plain load. */
    private void openTogether(List<Path> files) throws IOException {
        List<Path> members = new ArrayList<>();
        for (Path file : files) {
            members.add(file.toAbsolutePath());
        }
        Collections.reverse(members);
        members.addAll(0, DynamicLinker.foundations());
        Path group = libraries.get(0).toAbsolutePath().resolveSibling(digestOf(members) + "-group.so");
        DynamicLinker.openDeeply(write(new ElfGroup(members), group));
    }

    private ElfLibrary elf(Path library) throws IOException {
        ElfLibrary elf = parsed.get(library);
        if (elf == null) {
            elf = new ElfLibrary(library);
            parsed.put(library, elf);
        }
        return elf;
    }

    private static String nameOf(Path library) {
        return library.getFileName().toString();
    }

    private static UUID digestOf(Object value) {
        return UUID.nameUUIDFromBytes(SystemText.bytesOf(value.toString()));
    }
}

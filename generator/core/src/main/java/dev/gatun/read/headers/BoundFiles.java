package dev.gatun.read.headers;

import dev.gatun.cache.Fingerprint;
import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides which files are bound: the headers that the user named, and those that they include from the same folder or
 * below it. So {@code geo/geo.h} brings in {@code geo/detail/point.h}, but {@code /usr/include/geo.h} does not bring in
 * the rest of a system folder, other than what starts with its name: {@code geo/} and {@code geo_types.h}.
 * An {@link UmbrellaHeader} there also brings in the siblings that it lists, and a collection of
 * libraries counts as a system folder.
 */
public final class BoundFiles {

    private final Path umbrella;
    private final Predicate<String> onlyConstants;
    private final List<Path> named = new ArrayList<>();
    private final Set<Path> amongOthers = new HashSet<>();
    private final Set<Path> listed = new HashSet<>();
    private final Map<String, Integer> depths = new HashMap<>();
    private final List<Path> excluded = new ArrayList<>();
    private final Set<Path> cutOff = new HashSet<>();
    private final Map<String, Boolean> known = new HashMap<>();
    private final Map<Path, List<Path>> includes = new HashMap<>();
    private final Set<String> included = new LinkedHashSet<>();
    private final Map<Path, String> files = new LinkedHashMap<>();

    /**
     * Works out the files from a unit's {@code #include} lines.
     *
     * @param umbrella the generated file that includes the named headers
     * @param unwanted the last parts of paths that the user excluded
     * @param onlyConstants tells the files that are not bound, though their constants are
     */
    BoundFiles(
            List<Cursor> topLevel,
            Path umbrella,
            List<Path> systemRoots,
            Path supportFolder,
            List<String> unwanted,
            Predicate<String> onlyConstants) {
        this.onlyConstants = onlyConstants;

        this.umbrella = real(umbrella);
        systemRoots.stream().filter(Files::exists).map(BoundFiles::real).forEach(excluded::add);
        excluded.add(real(supportFolder));
        List<Cursor> inclusions = topLevel.stream()
                .filter(cursor -> cursor.kind() == CursorKind.INCLUSION
                        && !cursor.includedFile().isEmpty())
                .toList();
        Map<String, Path> realPaths = new HashMap<>();
        for (Cursor inclusion : inclusions) {
            String includer = inclusion.location().file();
            Path file = realPaths.computeIfAbsent(inclusion.includedFile(), name -> real(Path.of(name)));
            if (realPaths.containsKey(includer) || new File(includer).isFile()) {
                includes.computeIfAbsent(
                                realPaths.computeIfAbsent(includer, name -> real(Path.of(name))),
                                _ -> new ArrayList<>())
                        .add(file);
            }
            if (Path.of(inclusion.location().file()).equals(umbrella) && !file.startsWith(excluded.getLast())) {
                named.add(file);
            }
        }
        for (Path header : named) {
            if (!isBeside(header, header)) {
                listed.addAll(UmbrellaHeader.siblings(header, includes.getOrDefault(header, List.of()), topLevel));
            } else if (UmbrellaHeader.isOneOfMany(header, reachedFrom(header), topLevel)) {
                amongOthers.add(header);
            }
        }
        if (!unwanted.isEmpty()) {
            // Cut off what the named headers cannot reach without including an unwanted file.
            cutOff.addAll(realPaths.values());
            cutOff.removeAll(reached(
                            named,
                            file -> named.contains(file) || unwanted.stream().noneMatch(file::endsWith))
                    .keySet());
        }
        for (Cursor inclusion : inclusions) {
            String name = inclusion.includedFile();
            if (included.add(name) && contains(name)) {
                files.putIfAbsent(real(Path.of(name)), name);
            }
        }
        Map<Path, Integer> reached = reached(named, _ -> true);
        files.forEach((file, name) -> depths.put(name, reached.getOrDefault(file, Integer.MAX_VALUE)));
    }

    /** Returns a header and all that it includes, directly or not. */
    public Set<Path> reachedFrom(Path header) {
        return reached(List.of(header), _ -> true).keySet();
    }

    /** Returns, for each bound file as clang names it, how many includes lie between a named header and it. */
    public Map<String, Integer> depths() {
        return depths;
    }

    /** Returns the files that are reached, each with the fewest includes that lead to it. */
    private Map<Path, Integer> reached(List<Path> starts, Predicate<Path> wanted) {
        Map<Path, Integer> reached = new HashMap<>();
        List<Path> level = starts;
        for (int depth = 0; !level.isEmpty(); depth++) {
            List<Path> next = new ArrayList<>();
            for (Path file : level) {
                if (wanted.test(file) && reached.putIfAbsent(file, depth) == null) {
                    next.addAll(includes.getOrDefault(file, List.of()));
                }
            }
            level = next;
        }
        return reached;
    }

    public List<Path> named() {
        return named;
    }

    public boolean contains(Cursor cursor) {
        return contains(cursor.location().file());
    }

    /** Returns whether a declaration stands in one of the headers that the user named. */
    public boolean isInNamedHeader(Cursor cursor) {
        return contains(cursor) && named.contains(real(Path.of(cursor.location().file())));
    }

    private boolean contains(String fileName) {
        return known.computeIfAbsent(fileName, name -> {
            if (name.isEmpty() || !Files.exists(Path.of(name)) || onlyConstants.test(name)) {
                return false;
            }
            Path file = real(Path.of(name));
            return !cutOff.contains(file)
                    && !file.equals(umbrella)
                    && (listed.contains(file)
                            || named.stream()
                                    .anyMatch(header -> header.equals(file)
                                            || (isBeside(header, file) && !amongOthers.contains(header))
                                            || isNamesake(header, file)
                                            || isInSisterFolder(header, file)));
        });
    }

    private boolean isNamesake(Path header, Path file) {
        Path folder = header.getParent();
        return folder != null
                && file.startsWith(folder)
                && excluded.stream()
                        .noneMatch(root -> root.startsWith(folder) && !root.equals(folder) && file.startsWith(root))
                && folder.relativize(file)
                        .toString()
                        .startsWith(header.getFileName().toString().replaceFirst("\\.[\\w+]+$", ""));
    }

    /** A library may have several folders that start with its name, such as {@code geo_parser/} and {@code geo_model/}. */
    private boolean isInSisterFolder(Path header, Path file) {
        Path folder = header.getParent();
        Path above = folder == null ? null : folder.getParent();
        if (folder == null || above == null || !file.startsWith(above) || !isBeside(header, header)) {
            return false;
        }
        Path other = above.relativize(file);
        String name = folder.getFileName().toString();
        return other.getNameCount() > 1
                && name.indexOf('_') > 0
                && other.toString().startsWith(name.substring(0, name.indexOf('_') + 1));
    }

    private boolean isBeside(Path header, Path file) {
        Path folder = header.getParent();
        return folder != null
                && file.startsWith(folder)
                && excluded.stream().noneMatch(root -> root.startsWith(folder) && file.startsWith(root));
    }

    /** Returns every file that was included, bound or not. */
    public List<String> included() {
        return List.copyOf(included);
    }

    /** Returns the bound files, as clang names them. */
    public List<String> files() {
        return List.copyOf(files.values());
    }

    /** Returns a digest of the bound files that no path, byte-order mark or line ending affects. */
    public String digest() throws IOException {
        return new Fingerprint().addTexts(files.keySet()).finish();
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

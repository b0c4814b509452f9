package dev.gatun.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds where a compiler may have looked for a header and not read one, which no compiler reports. A file that appears
 * there hides a header, or changes the answer of {@code __has_include}. It takes every name in every directive, whether
 * or not that was skipped, since a place too many costs only a compilation.
 */
final class IncludeSearch {
    private static final Pattern FOLDER_FLAG = Pattern.compile("(?:[-/]I|-iquote|-isystem|-idirafter)(.*)");
    private static final Pattern WRITTEN_OUT =
            Pattern.compile("(?:include(?:_next)?|import|embed)\\s*+\\(?\\s*+(?:\"([^\"\\n]++)\"|<([^>\\n]++)>)");
    private static final Pattern COMPUTED = Pattern.compile("include(?:_next)?\\b[\\s(]*+\\w");

    /** What a macro may hand to either. */
    private static final Pattern LIKE_A_HEADER =
            Pattern.compile("<(\\w[\\w./+-]*+)>|(?<![\\w./+-])([\\w./+-]+\\.(?:h|hh|hpp|hxx|cuh|inc|inl|ipp|def))\\b");

    private final Set<Path> folders = new LinkedHashSet<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> namesInMacros = new HashSet<>();
    private final Set<Path> foldersThatCompute = new HashSet<>();
    private final Set<Path> places = new TreeSet<>();
    private final Map<Path, Boolean> isFolder = new HashMap<>();

    IncludeSearch(List<String> arguments, List<Path> systemFolders) {
        for (int i = 0; i < arguments.size(); i++) {
            Matcher flag = FOLDER_FLAG.matcher(arguments.get(i));
            if (flag.matches()) {
                boolean apart = flag.group(1).isEmpty() && i + 1 < arguments.size();
                folders.add(
                        Path.of(apart ? arguments.get(i + 1) : flag.group(1)).toAbsolutePath());
            } else if (arguments.get(i).matches("(?s)[-/]D.*")) {
                addNamesInMacro(arguments.get(i));
            }
        }
        folders.addAll(systemFolders);
    }

    List<Path> placesFor(List<Path> read) throws IOException {
        for (Path file : read) {
            if (Files.isRegularFile(file)) {
                scan(
                        new String(Files.readAllBytes(file), UTF_8),
                        file.toAbsolutePath().resolveSibling(""));
            }
        }
        // A name that a macro put together shows only in the path of the file that it found.
        Set<String> found = new HashSet<>();
        for (Path file : read) {
            folders.stream()
                    .filter(file::startsWith)
                    .forEach(folder -> found.add(folder.relativize(file).toString()));
        }
        found.removeAll(names);
        namesInMacros.addAll(found);
        names.addAll(namesInMacros);
        folders.forEach(folder -> names.forEach(name -> seek(folder, name)));
        foldersThatCompute.forEach(folder -> namesInMacros.forEach(name -> seek(folder, name)));
        read.forEach(places::remove);
        return List.copyOf(places);
    }

    private void scan(String text, Path folder) {
        for (int start = text.indexOf('#'), end; start >= 0; start = text.indexOf('#', end)) {
            end = start;
            do {
                end = text.indexOf('\n', end + 1);
            } while (end >= 0 && (text.startsWith("\\", end - 1) || text.startsWith("\\\r", end - 2)));
            end = end < 0 ? text.length() : end;
            // Each thunk has a line of this kind, which names no file to read.
            if (!text.startsWith("#line ", start)) {
                addDirective(text.substring(start, end).replace("\\\r\n", "").replace("\\\n", ""), folder);
            }
        }
    }

    private void addDirective(String directive, Path folder) {
        boolean writtenOut = false;
        if (directive.contains("include") || directive.contains("import") || directive.contains("embed")) {
            for (Matcher name = WRITTEN_OUT.matcher(directive); name.find(); writtenOut = true) {
                names.add(name.group(name.group(1) == null ? 2 : 1));
                if (name.group(1) != null) {
                    seek(folder, name.group(1));
                }
            }
            if (COMPUTED.matcher(directive).find()) {
                foldersThatCompute.add(folder);
            }
        }
        if (!writtenOut || directive.contains("(") || directive.contains("define")) {
            addNamesInMacro(directive).forEach(name -> seek(folder, name));
        }
    }

    private List<String> addNamesInMacro(String text) {
        if (text.indexOf('.') < 0 && text.indexOf('<') < 0) {
            return List.of();
        }
        List<String> found = LIKE_A_HEADER
                .matcher(text)
                .results()
                .map(name -> name.group(name.group(1) == null ? 2 : 1))
                .toList();
        namesInMacros.addAll(found);
        return found;
    }

    /** A folder that is missing stands for all that would be in it. */
    private void seek(Path folder, String name) {
        try {
            Path place = folder.resolve(name);
            for (Path parent = place.getParent();
                    parent != null && !isFolder.computeIfAbsent(parent, Files::isDirectory);
                    parent = parent.getParent()) {
                place = parent;
            }
            places.add(place);
        } catch (InvalidPathException _) {
            // No file can have that name.
        }
    }
}

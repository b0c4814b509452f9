package dev.gatun.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Whole folder trees. */
public final class Folders {
    private Folders() {}

    /** Returns the files under a folder by their relative names, with forward slashes and sorted. */
    static List<String> fileNames(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    /** Deletes a folder and all that is in it, if it exists. */
    public static void delete(Path folder) throws IOException {
        if (Files.notExists(folder)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    /** Moves the files of {@code fresh} to {@code folder}, in place of its own. If they are the same, it is not touched. */
    public static void replaceIfDifferent(Path folder, Path fresh) throws IOException {
        if (!haveSameFiles(folder, fresh)) {
            delete(folder);
            for (String name : fileNames(fresh)) {
                Files.move(fresh.resolve(name), withParent(folder.resolve(name)));
            }
        }
    }

    private static boolean haveSameFiles(Path folder, Path fresh) throws IOException {
        List<String> names = fileNames(fresh);
        if (Files.notExists(folder) || !fileNames(folder).equals(names)) {
            return false;
        }
        for (String name : names) {
            if (Files.mismatch(folder.resolve(name), fresh.resolve(name)) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Creates the folder that will hold a file, and returns the file. */
    public static Path withParent(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        return file;
    }
}

package dev.gatun.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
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

    /** Deletes the files of a folder that are unwanted by their names, and returns them. */
    public static List<Path> deleteFiles(Path folder, Predicate<String> unwanted) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> deleted = files.filter(
                            file -> unwanted.test(file.getFileName().toString()))
                    .toList();
            for (Path file : deleted) {
                Files.delete(file);
            }
            return deleted;
        }
    }

    /** Gives {@code folder} the files of {@code fresh} in place of its own. Those that are the same are not touched. */
    public static void replaceIfDifferent(Path folder, Path fresh) throws IOException {
        List<String> names = fileNames(fresh);
        for (String name : fileNames(Files.createDirectories(folder))) {
            if (Collections.binarySearch(names, name) < 0) {
                Files.delete(folder.resolve(name));
                deleteEmptyFoldersAbove(folder.resolve(name), folder);
            }
        }
        for (String name : names) {
            if (!isSame(folder.resolve(name), fresh.resolve(name))) {
                Files.move(fresh.resolve(name), withParent(folder.resolve(name)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    static boolean isSame(Path file, Path other) throws IOException {
        return Files.exists(file) && Files.exists(other) && Files.mismatch(file, other) < 0;
    }

    /** Deletes the folders between {@code root} and a file that is gone, as far as they are empty. */
    static void deleteEmptyFoldersAbove(Path file, Path root) {
        Path parent = file.getParent();
        // File.delete refuses a folder that is not empty, but would remove a link to one.
        while (parent != null
                && !parent.equals(root)
                && Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)
                && parent.toFile().delete()) {
            parent = parent.getParent();
        }
    }

    /** Creates the folder that will hold a file, and returns the file. */
    public static Path withParent(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        return file;
    }
}

package dev.gatun.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a compilation saw of the disk.
 *
 * @param read the files whose bytes count
 * @param sought the other places where it may have looked for a header, of which only what is there counts
 */
public record Inputs(List<Path> read, List<Path> sought) {
    public static final Inputs NONE = new Inputs(List.of(), List.of());

    /** How far the clock that dates files may be behind. */
    private static final Duration TICK = Duration.ofMillis(20);

    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    /** Takes the files that a compiler read, its arguments, and the folders that it searches by itself. */
    public static Inputs of(List<Path> read, List<String> arguments, List<Path> systemFolders) throws IOException {
        return new Inputs(read, new IncludeSearch(arguments, systemFolders).placesFor(read));
    }

    /** Call this before compiling. Whatever is saved after it returns has a later time than the result. */
    public static Instant start() {
        Instant now = Instant.now();
        LockSupport.parkNanos(TICK.toNanos());
        return now;
    }

    public String fingerprint() throws IOException {
        Fingerprint fingerprint = new Fingerprint().addContents(read);
        sought.forEach(place -> fingerprint.add(kindOf(place)));
        return fingerprint.finish();
    }

    /** Returns a fingerprint that is the same for a copy of the headers in another folder. */
    public String fingerprintAnywhere() throws IOException {
        Fingerprint fingerprint = new Fingerprint().addContents(read);
        sought.stream()
                .filter(Files::isRegularFile)
                .map(file -> file.getFileName().toString())
                .sorted()
                .forEach(fingerprint::add);
        return fingerprint.finish();
    }

    public static String kindOf(Path place) {
        File file = place.toFile();
        return !file.exists() ? "absent" : file.isDirectory() ? "folder" : "file";
    }

    /**
     * Returns whether the compiler may have seen something other than what is there now. Ask after taking a fingerprint.
     *
     * @param work the folder of the files that the build itself writes
     */
    public boolean changedSince(Instant start, Path work) throws IOException {
        Inputs others = without(path -> path.startsWith(work));
        Set<Path> dated = new HashSet<>(others.read);
        for (Path place : others.sought) {
            // A file that was deleted leaves its time on its folder.
            Path folder = place.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(place) && Files.isDirectory(folder)) {
                dated.add(Files.exists(place) ? place : folder);
            }
        }
        for (Path path : dated) {
            try {
                if (isAfter(changeTime(path), start) || isAfter(changeTime(path, LinkOption.NOFOLLOW_LINKS), start)) {
                    return true;
                }
            } catch (NoSuchFileException _) {
                return true;
            }
        }
        return false;
    }

    /** Some file systems round a time down to two seconds. */
    private static boolean isAfter(Instant time, Instant start) {
        return time.plusSeconds(time.truncatedTo(ChronoUnit.SECONDS).equals(time) ? 2 : 0)
                .isAfter(start);
    }

    /** Unlike the time of modification, Unix's time of change cannot be set back, as {@code cp -p} and {@code tar} do. */
    public static Instant changeTime(Path path, LinkOption... options) throws IOException {
        return ((FileTime) Files.getAttribute(path, UNIX ? "unix:ctime" : "lastModifiedTime", options)).toInstant();
    }

    public Inputs without(Predicate<Path> unwanted) {
        return new Inputs(
                read.stream().filter(unwanted.negate()).toList(),
                sought.stream().filter(unwanted.negate()).toList());
    }

    /** Returns the files read, an empty line, and the places sought. */
    List<String> lines() {
        return Stream.of(read, List.of(""), sought)
                .flatMap(List::stream)
                .map(Object::toString)
                .toList();
    }

    static Inputs parse(List<String> lines) {
        return new Inputs(
                lines.stream().takeWhile(line -> !line.isEmpty()).map(Path::of).toList(),
                lines.stream()
                        .dropWhile(line -> !line.isEmpty())
                        .skip(1)
                        .map(Path::of)
                        .toList());
    }
}

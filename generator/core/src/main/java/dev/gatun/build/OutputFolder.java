package dev.gatun.build;

import dev.gatun.request.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The folder that {@code bind} writes, which may also hold the user's files and other bindings. Output is written to
 * {@link #staging()} and then published by renames, which are undone if one fails. {@code .NAME.generated} lists the
 * files that were published in subfolders, so that the next run can remove exactly those that it no longer writes.
 */
public final class OutputFolder implements AutoCloseable {
    private static final Pattern SCRATCH = Pattern.compile("\\.gatun-(\\d{1,10})-\\d+");

    private record Move(Path from, Path to) {}

    private final Path folder;
    private final String binding;
    private final String listName;
    private final boolean created;
    private final Path scratch;
    private final Map<Path, FileChannel> locks = new HashMap<>();

    private OutputFolder(Path folder, String name) throws IOException {
        this.folder = folder;
        binding = name;
        listName = "." + name + ".generated";
        created = Files.notExists(folder);
        removeScratchOfKilledRuns(Files.createDirectories(folder));
        // Inside the folder, because a rename cannot leave its file system.
        scratch = Files.createTempDirectory(
                folder, ".gatun-" + ProcessHandle.current().pid() + "-");
        Files.createDirectory(staging());
        Files.createDirectory(work());
    }

    private static void removeScratchOfKilledRuns(Path folder) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                Matcher name = SCRATCH.matcher(entry.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Folders.delete(entry);
                }
            }
        }
    }

    /** Prepares to write the binding {@code name}. Nothing changes in the folder until {@link #publish()}. */
    public static OutputFolder open(Path folder, String name) {
        try {
            return new OutputFolder(folder.toAbsolutePath().normalize(), name);
        } catch (IOException e) {
            throw new InputException("cannot write to " + folder + " (" + e + "): choose another --out", e);
        }
    }

    /** Returns an empty folder to lay the output out in. */
    public Path staging() {
        return scratch.resolve("staging");
    }

    /** Returns an empty folder for intermediate files, which {@link #close()} deletes. */
    public Path work() {
        return scratch.resolve("work");
    }

    /**
     * Returns a folder for intermediate files that the next run finds again. While another run has it, this waits, since
     * both would write the same objects.
     */
    public Path keptWork(String classifier) throws IOException {
        Path kept = Files.createDirectories(earlierWork(classifier));
        if (!locks.containsKey(kept)) {
            FileChannel lock =
                    FileChannel.open(kept.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locks.put(kept, lock);
            lock.lock();
        }
        return kept;
    }

    /** Returns where that folder is, if a run has made it. */
    public Path earlierWork(String classifier) {
        return folder.resolve("." + binding + "-" + classifier + ".objects");
    }

    public void publish() {
        Deque<Move> done = new ArrayDeque<>();
        try {
            // The jars at the top stay: they may be another platform's, or shared with another binding.
            List<String> nested = Folders.fileNames(staging()).stream()
                    .filter(name -> name.contains("/"))
                    .toList();
            Files.write(staging().resolve(listName), nested);
            List<String> staged = Folders.fileNames(staging());
            Set<String> replaced = new LinkedHashSet<>(publishedBefore());
            replaced.addAll(staged);
            for (String name : replaced) {
                Path old = folder.resolve(name);
                if (Files.exists(old, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(old)) {
                    move(old, scratch.resolve("old").resolve(name), done);
                }
            }
            for (String name : staged) {
                move(staging().resolve(name), folder.resolve(name), done);
            }
            replaced.forEach(name -> Folders.deleteEmptyFoldersAbove(folder.resolve(name), folder));
        } catch (IOException e) {
            undo(done, e);
            throw new InputException("cannot update " + folder + " (" + e + "): move what is in the way", e);
        }
    }

    private List<String> publishedBefore() throws IOException {
        Path list = folder.resolve(listName);
        if (Files.notExists(list)) {
            return List.of();
        }
        return Files.readAllLines(list).stream()
                .filter(name -> folder.resolve(name).normalize().startsWith(folder))
                .toList();
    }

    private static void move(Path from, Path to, Deque<Move> done) throws IOException {
        Files.move(from, Folders.withParent(to));
        done.push(new Move(from, to));
    }

    private static void undo(Deque<Move> done, IOException cause) {
        for (Move move : done) {
            try {
                Files.move(move.to(), move.from());
            } catch (IOException e) {
                cause.addSuppressed(e);
            }
        }
    }

    @Override
    public void close() {
        try {
            for (FileChannel lock : locks.values()) {
                lock.close();
            }
            Folders.delete(scratch);
            if (created) {
                Files.delete(folder);
            }
        } catch (DirectoryNotEmptyException _) {
            // Something was published.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

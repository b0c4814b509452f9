package dev.gatun.read.headers;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A header that declares nothing, and only lists the headers of its library. It shows where that library ends. */
final class UmbrellaHeader {
    /** The headers of C and POSIX, which lie in the same folder. */
    private static final Set<String> OF_THE_SYSTEM = Set.of("""
            aio alloca assert byteswap complex cpio ctype dirent dlfcn endian errno fcntl features fenv float fmtmsg \
            fnmatch ftw getopt glob grp iconv inttypes io iso646 langinfo libgen libintl limits locale malloc math memory \
            monetary mqueue netdb nl_types poll process pthread pwd regex sched search semaphore setjmp signal spawn \
            stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string strings syslog tar termios \
            tgmath threads time uchar ulimit unistd utime utmpx wchar wctype windows winsock2 wordexp ws2tcpip""".split(" ", -1));

    /** One library has a few parts with a header and a folder each. A collection of libraries has many. */
    private static final int SMALLEST_COLLECTION = 8;

    private UmbrellaHeader() {}

    /**
     * Returns those of the files that a header in a system folder includes which are its library's. Where the library has a
     * folder of its own, the siblings belong to others.
     */
    static List<Path> siblings(Path header, List<Path> included, List<Cursor> topLevel) {
        Path ownFolder = header.resolveSibling(stem(header));
        List<Path> siblings = included.stream()
                .filter(file ->
                        Objects.equals(file.getParent(), header.getParent()) && !OF_THE_SYSTEM.contains(stem(file)))
                .toList();
        boolean lists = !siblings.isEmpty()
                && included.stream().noneMatch(file -> file.startsWith(ownFolder))
                && !declaresIn(header, topLevel);
        return lists ? siblings : List.of();
    }

    /** Returns whether a header lists a folder of its own name, among many other libraries that have one. */
    static boolean isOneOfMany(Path header, Set<Path> reached, List<Cursor> topLevel) {
        Path parent = Objects.requireNonNull(header.getParent());
        String extension =
                header.getFileName().toString().substring(stem(header).length());
        Set<String> libraries = reached.stream()
                .filter(file -> file.startsWith(parent) && file.getNameCount() > parent.getNameCount() + 1)
                .map(file -> file.getName(parent.getNameCount()).toString())
                .distinct()
                .filter(folder -> Files.isRegularFile(parent.resolve(folder + extension)))
                .collect(Collectors.toSet());
        return libraries.contains(stem(header))
                && libraries.size() >= SMALLEST_COLLECTION
                && !declaresIn(header, topLevel);
    }

    private static boolean declaresIn(Path header, List<Cursor> cursors) {
        String name = header.getFileName().toString();
        return cursors.stream()
                .filter(cursor -> cursor.kind() != CursorKind.INCLUSION
                        && cursor.kind() != CursorKind.MACRO
                        && cursor.kind() != CursorKind.OTHER)
                .filter(cursor -> Path.of(cursor.location().file()).endsWith(name))
                .anyMatch(cursor -> !cursor.kind().isTransparent() || declaresIn(header, cursor.children()));
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[\\w+]+$", "");
    }
}

package dev.gatun.read.headers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Location;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Text replacements to make in copies of headers. Line numbers are kept, so that messages still match the originals.
 */
final class HeaderEdits {
    private record Edit(int end, String text) {}

    private final Map<Path, NavigableMap<Integer, Edit>> byFile = new HashMap<>();

    void replace(Cursor part, String text) throws IOException {
        byFile.computeIfAbsent(Path.of(part.start().file()).toRealPath(), _ -> new TreeMap<>())
                .put(part.start().offset(), new Edit(part.end().offset(), text));
    }

    /** Replaces so many bytes, which may be none. */
    void replace(Location start, int length, String text) throws IOException {
        byFile.computeIfAbsent(Path.of(start.file()).toRealPath(), _ -> new TreeMap<>())
                .put(start.offset(), new Edit(start.offset() + length, text));
    }

    /** Writes the header with its replacements to {@code copy}, and returns that. */
    Path apply(Path header, Path copy) throws IOException {
        byte[] original = Files.readAllBytes(header);
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        int at = 0;
        for (Map.Entry<Integer, Edit> edit :
                byFile.getOrDefault(header.toRealPath(), new TreeMap<>()).entrySet()) {
            if (edit.getKey() >= at) {
                edited.write(original, at, edit.getKey() - at);
                edited.writeBytes(edit.getValue().text().getBytes(UTF_8));
                for (at = edit.getKey(); at < edit.getValue().end(); at++) {
                    if (original[at] == '\n') {
                        edited.write('\n');
                    }
                }
            }
        }
        edited.write(original, at, original.length - at);
        return Files.write(copy, edited.toByteArray());
    }
}

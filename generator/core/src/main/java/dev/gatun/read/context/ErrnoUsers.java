package dev.gatun.read.context;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Finds the functions whose callers may want {@code errno}. It does not go by bodies, so that changing one changes no API. */
public final class ErrnoUsers {
    private final Map<String, Boolean> headers = new HashMap<>();

    public boolean includes(Cursor function) {
        return (function.kind() == CursorKind.FUNCTION && !function.isMangled())
                || headers.computeIfAbsent(function.location().file(), ErrnoUsers::mentionsErrno);
    }

    private static boolean mentionsErrno(String file) {
        try {
            return Files.isRegularFile(Path.of(file))
                    && Files.readString(Path.of(file), StandardCharsets.ISO_8859_1)
                            .contains("errno");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

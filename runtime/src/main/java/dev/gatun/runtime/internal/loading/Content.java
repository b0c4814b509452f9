package dev.gatun.runtime.internal.loading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The bytes that a file of the cache is to have. */
interface Content {
    int CHUNK = 1 << 16;

    InputStream open() throws IOException;

    default boolean isIn(Path file) throws IOException {
        byte[] wanted = new byte[CHUNK];
        byte[] found = new byte[CHUNK];
        try (InputStream original = open();
                InputStream copy = Files.newInputStream(file)) {
            int count;
            do {
                count = original.readNBytes(wanted, 0, CHUNK);
                if (!Arrays.equals(wanted, 0, count, found, 0, copy.readNBytes(found, 0, CHUNK))) {
                    return false;
                }
            } while (count == CHUNK);
            return true;
        }
    }

    record Resource(NativeJar jar, String name) implements Content {
        @Override
        public InputStream open() throws IOException {
            return jar.bytes(name);
        }
    }
}

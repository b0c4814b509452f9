package dev.gatun.runtime.internal.loading;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;

/**
 * A file with some of its bytes replaced.
 *
 * @param edits the new bytes, by their offsets
 */
record EditedFile(Path original, SortedMap<Long, Byte> edits) implements Content {
    @Override
    public InputStream open() throws IOException {
        InputStream in = new FileInputStream(original.toFile());
        return new InputStream() {
            private long position;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int start, int most) throws IOException {
                int count = in.read(into, start, most);
                if (count > 0) {
                    for (Map.Entry<Long, Byte> edit :
                            edits.subMap(position, position + count).entrySet()) {
                        into[start + (int) (edit.getKey() - position)] = edit.getValue();
                    }
                    position += count;
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                in.close();
            }
        };
    }
}

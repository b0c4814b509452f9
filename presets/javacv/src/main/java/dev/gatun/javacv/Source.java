package dev.gatun.javacv;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream that can go back, as most formats need: by its channel if it is of a file, and else by keeping what it has read. */
final class Source {
    private final InputStream stream;
    private final @Nullable SeekableByteChannel channel;
    private final int mostKept;
    private byte[] kept = {};
    private long start = -1;
    private long read;
    private long position;

    Source(InputStream stream, int mostKept) {
        this.stream = stream;
        this.mostKept = mostKept;
        channel = stream instanceof FileInputStream file && mostKept > 0 && isOfAFile(file) ? file.getChannel() : null;
    }

    private static boolean isOfAFile(FileInputStream stream) {
        try {
            return stream.getChannel().size() > stream.getChannel().position();
        } catch (IOException ofAPipe) {
            return false;
        }
    }

    boolean canSeek() {
        return mostKept > 0;
    }

    private long start(SeekableByteChannel file) throws IOException {
        if (start < 0) {
            start = file.position();
        }
        return start;
    }

    /** Returns -1 at the end. */
    int read(byte[] into, int most) throws IOException {
        int count;
        if (channel != null) {
            count = channel.position(start(channel) + position).read(ByteBuffer.wrap(into, 0, most));
        } else if (position < read) {
            count = (int) Math.min(most, read - position);
            System.arraycopy(kept, (int) position, into, 0, count);
        } else {
            count = position > read ? -1 : readOn(into, most);
        }
        position += Math.max(0, count);
        return count;
    }

    private int readOn(byte[] into, int most) throws IOException {
        int count = stream.read(into, 0, most);
        if (count > 0 && read + count <= mostKept) {
            kept = read + count <= kept.length
                    ? kept
                    : Arrays.copyOf(kept, (int) Math.min(mostKept, 2 * (read + count)));
            System.arraycopy(into, 0, kept, (int) read, count);
        }
        read += Math.max(0, count);
        return count;
    }

    long position() {
        return position;
    }

    /** Returns -1 if the stream is longer than what may be kept. */
    long size() throws IOException {
        return channel != null
                ? channel.size() - start(channel)
                : readUpTo(mostKept - (long) Streams.BLOCK) ? -1 : read;
    }

    /** Returns whether it could. */
    boolean seek(long to) throws IOException {
        if (channel == null) {
            readUpTo(to);
            if (read > mostKept && to < read) {
                return false;
            }
        }
        position = to;
        return true;
    }

    private boolean readUpTo(long end) throws IOException {
        byte[] block = new byte[Streams.BLOCK];
        while (read < end) {
            if (readOn(block, (int) Math.min(block.length, end - read)) < 0) {
                return false;
            }
        }
        return true;
    }
}

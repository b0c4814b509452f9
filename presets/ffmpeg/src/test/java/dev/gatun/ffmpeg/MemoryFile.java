package dev.gatun.ffmpeg;

import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avformat.*;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** A file in the Java heap, which FFmpeg reaches through lambdas. */
final class MemoryFile implements AutoCloseable {
    private static final int BLOCK = 4096;

    final AVIOContext io;
    private final ByteBuffer bytes;
    private int size;

    /** It is for writing if it starts empty. */
    MemoryFile(byte[] contents) {
        bytes = ByteBuffer.allocate(1 << 20).put(contents).rewind();
        size = contents.length;
        io = avio_alloc_context(
                new BytePointer(av_malloc(BLOCK)), BLOCK, size == 0 ? 1 : 0, null, this::read, this::write, this::seek);
    }

    byte[] contents() {
        return Arrays.copyOf(bytes.array(), size);
    }

    private int read(Pointer unused, BytePointer to, int most) {
        int count = Math.min(most, size - bytes.position());
        to.put(bytes.array(), bytes.position(), count);
        bytes.position(bytes.position() + count);
        return count == 0 ? AVERROR_EOF : count;
    }

    private int write(Pointer unused, BytePointer from, int count) {
        from.get(bytes.array(), bytes.position(), count);
        size = Math.max(size, bytes.position(bytes.position() + count).position());
        return count;
    }

    private long seek(Pointer unused, long offset, int whence) {
        return whence == AVSEEK_SIZE ? size : bytes.position((int) offset).position();
    }

    @Override
    public void close() {
        av_free(io.buffer());
        avio_context_free(io);
    }
}

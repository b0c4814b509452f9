package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avformat.*;
import static dev.gatun.ffmpeg.global.avutil.*;

import dev.gatun.ffmpeg.avformat.AVIOContext;
import dev.gatun.ffmpeg.avutil.PointerLongIntToLongCallback;
import dev.gatun.ffmpeg.avutil.VoidPointerConstUBytePointerIntToIntCallback;
import dev.gatun.ffmpeg.avutil.VoidPointerUBytePointerIntToIntCallback;
import dev.gatun.runtime.Callback;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Lets FFmpeg read or write a stream of Java's. */
final class Streams implements AutoCloseable {
    static final int BLOCK = 32 * 1024;

    private static final int FROM_HERE = 1;
    private static final int FROM_THE_END = 2;

    private interface Transfer {
        long run() throws IOException;
    }

    private final List<Callback<?>> callbacks = new ArrayList<>();
    private final byte[] block = new byte[BLOCK];
    private @Nullable IOException failure;
    final AVIOContext context;

    Streams(Source source) {
        VoidPointerUBytePointerIntToIntCallback read = (unused, to, most) -> (int) attempt(() -> {
            int count = source.read(block, Math.min(most, BLOCK));
            to.put(block, 0, Math.max(0, count));
            return count < 0 ? AVERROR_EOF : count;
        });
        PointerLongIntToLongCallback seek = (unused, offset, whence) -> attempt(() -> {
            long base = (whence & AVSEEK_SIZE) != 0 || (whence & FROM_THE_END) != 0
                    ? source.size()
                    : (whence & FROM_HERE) != 0 ? source.position() : 0;
            return (whence & AVSEEK_SIZE) != 0 || base < 0
                    ? base
                    : base + offset >= 0 && source.seek(base + offset) ? base + offset : -1;
        });
        context = avio_alloc_context(
                new BytePointer(av_malloc(BLOCK)),
                BLOCK,
                0,
                null,
                kept(read),
                null,
                source.canSeek() ? kept(seek) : null);
    }

    Streams(OutputStream sink) {
        VoidPointerConstUBytePointerIntToIntCallback write = (unused, from, count) -> (int) attempt(() -> {
            byte[] bytes = count <= BLOCK ? block : new byte[count];
            from.get(bytes, 0, count);
            sink.write(bytes, 0, count);
            return count;
        });
        context = avio_alloc_context(
                new BytePointer(av_malloc(BLOCK)),
                BLOCK,
                1,
                null,
                null,
                kept(write),
                sink instanceof SeekableByteArrayOutputStream memory ? kept(seekIn(memory)) : null);
    }

    private static PointerLongIntToLongCallback seekIn(SeekableByteArrayOutputStream memory) {
        return (unused, offset, whence) -> {
            if ((whence & AVSEEK_SIZE) != 0) {
                return memory.size();
            }
            memory.position(offset
                    + ((whence & FROM_THE_END) != 0
                            ? memory.size()
                            : (whence & FROM_HERE) != 0 ? memory.position() : 0));
            return memory.position();
        };
    }

    private <F> F kept(F function) {
        Callback<F> callback = Callback.of(function);
        callbacks.add(callback);
        return callback.get();
    }

    private long attempt(Transfer transfer) {
        try {
            return transfer.run();
        } catch (IOException e) {
            failure = e;
            return AVERROR_EIO();
        }
    }

    /** Gives a failure the stream's own exception as its cause, if there was one. */
    static int check(@Nullable Streams streams, int status, String attempt) {
        try {
            return Av.check(status, attempt);
        } catch (Av.Failure e) {
            throw (Av.Failure) e.initCause(streams == null ? null : streams.failure);
        }
    }

    @Override
    public void close() {
        av_free(context.buffer());
        avio_context_free(context);
        callbacks.forEach(Callback::close);
    }
}

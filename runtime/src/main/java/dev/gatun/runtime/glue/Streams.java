package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.StreamReader;
import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Handles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Java's streams behind {@code std::istream} and {@code std::ostream}. The C++ half is in {@code streams.hpp}. */
public final class Streams {
    private static final int FLUSH = 1;

    private Streams() {}

    public static long toWord(Library library, Frame frame, InputStream stream) {
        long cell = frame.words(new long[StreamReader.CELL_WORDS]);
        StreamReader reader = new StreamReader(nonNull(stream), cell, frame.isLasting());
        frame.after(reader::passed);
        return pass(library, frame, cell, reader, (Dispatcher<StreamReader>) StreamReader::answer);
    }

    public static long toWord(Library library, Frame frame, OutputStream stream) {
        return pass(library, frame, frame.words(0), nonNull(stream), (Dispatcher<OutputStream>) Streams::write);
    }

    /** For a pointer to a stream. */
    public static final class OrNull {
        private OrNull() {}

        public static long toWord(Library library, Frame frame, @Nullable InputStream stream) {
            return stream == null ? 0 : Streams.toWord(library, frame, stream);
        }

        public static long toWord(Library library, Frame frame, @Nullable OutputStream stream) {
            return stream == null ? 0 : Streams.toWord(library, frame, stream);
        }
    }

    private static <T> T nonNull(T stream) {
        return Objects.requireNonNull(stream, "null was passed for a C++ reference");
    }

    /** The handle is the cell's first word, which the thunk clears as it takes it. */
    private static long pass(Library library, Frame frame, long cell, Object target, Dispatcher<?> dispatcher) {
        long handle = UpcallTarget.register(library.shim(), target, dispatcher);
        Block.setWord(cell, 0, handle);
        frame.after(() -> {
            if (Block.word(cell, 0) != 0) {
                Handles.release(handle);
            }
        });
        return cell;
    }

    private static long write(OutputStream stream, int method, long call) {
        try {
            if (method == FLUSH) {
                stream.flush();
            } else if (Upcalls.argument(call, 1) == 1) {
                stream.write((int) Memory.get8(Upcalls.argument(call, 0)) & 0xFF);
            } else {
                byte[] bytes = new byte[(int) Upcalls.argument(call, 1)];
                Element.BYTE.read(Upcalls.argument(call, 0), bytes);
                stream.write(bytes);
            }
            return 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.callbacks.UpcallTarget;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Handles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;

/** Java's streams behind {@code std::istream} and {@code std::ostream}. The C++ half is in {@code streams.hpp}. */
public final class Streams {
    private static final int FLUSH = 1;

    private Streams() {}

    public static long toWord(Library library, Frame frame, InputStream stream) {
        return pass(library, frame, stream, (Dispatcher<InputStream>) Streams::read);
    }

    public static long toWord(Library library, Frame frame, OutputStream stream) {
        return pass(library, frame, stream, (Dispatcher<OutputStream>) Streams::write);
    }

    /** The thunk clears the cell as it takes the handle. */
    private static long pass(Library library, Frame frame, Object stream, Dispatcher<?> dispatcher) {
        long handle = UpcallTarget.register(
                library.shim(), Objects.requireNonNull(stream, "null was passed for a C++ reference"), dispatcher);
        long cell = frame.words(handle);
        frame.after(() -> {
            if (Block.word(cell, 0) != 0) {
                Handles.release(handle);
            }
        });
        return cell;
    }

    private static long read(InputStream stream, int method, long call) {
        try {
            byte[] bytes = new byte[(int) Upcalls.argument(call, 1)];
            int count = Math.max(0, stream.read(bytes));
            Element.BYTE.write(Arrays.copyOf(bytes, count), Upcalls.argument(call, 0));
            return count;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long write(OutputStream stream, int method, long call) {
        try {
            if (method == FLUSH) {
                stream.flush();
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

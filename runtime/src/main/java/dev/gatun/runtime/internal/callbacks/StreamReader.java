package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Extent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Lets one {@code gatun::JavaInput} read a Java stream without taking more from it than it uses. C++ reads through a window
 * of bytes, and what is left of that goes back to the stream when the call returns.
 */
public final class StreamReader {
    /** How many words the cell has that the C++ stream is made from. */
    public static final int CELL_WORDS = 5;

    private static final int READ = 0;
    private static final int UNREAD = 1;

    private final InputStream stream;
    private final StreamIntake intake;
    private final StreamWindow window;

    /** The thread and the depth of the latest call whose end is awaited. A race only has one awaited twice. */
    private @Nullable Thread awaited;

    private int awaitedDepth;

    /** The last thread found to be one that C++ started, where no call ends. */
    private @Nullable Thread foreign;

    /** The last thread found to be one on which Java calls. */
    private @Nullable Thread calling;

    private volatile @Nullable Thread filling;

    public StreamReader(InputStream stream, long cell, boolean kept) {
        this.stream = stream;
        intake = StreamIntake.of(stream);
        window = kept ? new StreamWindow.Kept(cell) : new StreamWindow.Lent(cell);
    }

    public long answer(int method, long call) {
        if (method != READ) {
            return method == UNREAD
                    ? intake.unread(stream, (int) Upcall.argument(call, 1), (int) Upcall.argument(call, 2)) + 1
                    : StreamIntake.available(stream);
        }
        try {
            int wanted = (int) Upcall.argument(call, 1);
            int most = (int) Upcall.argument(call, 2);
            int count = intake.read(stream, window, Upcall.argument(call, 0), wanted, most);
            if (window instanceof StreamWindow.Kept kept && wanted < most && count > 0) {
                awaitEndOfCall(kept);
            }
            return count;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs at the end of the call that was given the stream. */
    public void passed() {
        if (window instanceof StreamWindow.Lent lent) {
            lent.end();
            intake.callEnded(stream, window);
        }
    }

    /** Any later call may read a stream that C++ keeps, and has no frame that knows of it. */
    @SuppressWarnings("ReferenceEquality")
    private void awaitEndOfCall(StreamWindow.Kept kept) {
        Thread thread = Thread.currentThread();
        int depth = CallbackThread.currentDepth();
        if (filling != thread) {
            filling = thread;
        }
        if (thread != foreign && (thread != awaited || depth != awaitedDepth)) {
            awaited = thread;
            awaitedDepth = depth;
            CallbackThread.deferClose(new EndOfCall(kept));
            if (thread == calling) {
                CallbackThread.expectCaller();
            }
        }
    }

    private final class EndOfCall implements DeferredClose {
        private final StreamWindow.Kept kept;

        EndOfCall(StreamWindow.Kept kept) {
            this.kept = kept;
        }

        /** No outer call need be waited for, since a kept window can be emptied at any time. */
        @Override
        public int bornIn() {
            return CallbackThread.currentCallback();
        }

        @Override
        public long bornAt() {
            return 0;
        }

        @Override
        public @Nullable Extent extent() {
            return null;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public void free() {
            awaited = null;
            if (!kept.isBeingFilled()) {
                if (CallbackThread.currentDepth() == 0) {
                    calling = Thread.currentThread();
                }
                intake.callEnded(stream, kept);
            } else if (filling == Thread.currentThread()) {
                // With no Java call beneath it, this runs as soon as the read itself returns.
                foreign = Thread.currentThread();
            }
        }
    }
}

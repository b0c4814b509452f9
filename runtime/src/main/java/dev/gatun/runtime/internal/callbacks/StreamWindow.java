package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.calls.Block;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The bytes that one C++ stream has been given, and may not have used yet. */
sealed interface StreamWindow {
    /** The words of the cell that {@code gatun::JavaInput} is made from. The first is the handle. */
    int COUNTER = 1;

    int BUFFER = 2;
    int TAKE_BACK = 3;
    int UNUSED = 4;

    /** Empties the window, and returns how many bytes were unused. It is negative if another thread is filling it. */
    int takeBack();

    /** That of a stream which lasts for one call. C++ reads it with no lock, so only the caller may empty it early. */
    final class Lent implements StreamWindow {
        private final Thread caller = Thread.currentThread();
        private long cell;
        private volatile int unused;

        Lent(long cell) {
            this.cell = cell;
        }

        /** Says that C++ has destroyed its stream, and that the cell is about to go. */
        void end() {
            unused = (int) Block.word(cell, UNUSED);
            cell = 0;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public int takeBack() {
            if (Thread.currentThread() != caller || cell == 0) {
                return unused;
            }
            long buffer = Block.word(cell, BUFFER);
            return (int)
                    (buffer == 0
                            ? Block.word(cell, UNUSED)
                            : Downcalls.narrow(Block.word(cell, TAKE_BACK), buffer, 0, 0));
        }
    }

    /** That of a stream which C++ keeps, and may be reading on any thread. Both sides update its count atomically. */
    final class Kept implements StreamWindow {
        private static final VarHandle INT =
                MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());

        /** Holds the number of unused bytes, which is negative while C++ waits for more. */
        private final ByteBuffer counter = ByteBuffer.allocateDirect(Integer.BYTES);

        Kept(long cell) {
            Block.setWord(cell, COUNTER, Bridge.CURRENT.address(counter));
        }

        boolean isBeingFilled() {
            return (int) INT.getVolatile(counter, 0) < 0;
        }

        @Override
        public int takeBack() {
            int unused;
            do {
                unused = (int) INT.getVolatile(counter, 0);
            } while (unused > 0 && !INT.compareAndSet(counter, 0, unused, 0));
            return unused;
        }
    }
}

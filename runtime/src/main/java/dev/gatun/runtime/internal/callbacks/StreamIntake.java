package dev.gatun.runtime.internal.callbacks;

import dev.gatun.runtime.internal.access.Bridge;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * What C++ has lately taken from one Java stream, in any call. Bytes that C++ did not use and the stream cannot take back
 * wait here for its next read. This must not refer to the stream, which would then never be collected.
 */
final class StreamIntake {
    private static final Map<InputStream, StreamIntake> ALL = Collections.synchronizedMap(new WeakHashMap<>());

    /** How many bytes C++ can always put back. */
    private static final int HISTORY = 256;

    /** A call that reads one short record should not pay for a whole window, so reads begin this small and double. */
    private static final int FIRST_READ = 256;

    private final ReentrantLock lock = new ReentrantLock();
    private final StreamRewinder rewinder;

    /** C++ was given those before {@code next}, and is to get those up to {@code end} before any of the stream's. */
    private byte[] bytes = new byte[2 * FIRST_READ];

    private int next;
    private int end;
    private int reach = FIRST_READ;

    /** What the stream had available when a call left bytes waiting here, or zero. */
    private int availableThen;

    /** The only window that may hold unused bytes. */
    private @Nullable StreamWindow holder;

    private StreamIntake(InputStream stream) {
        rewinder = StreamRewinder.of(stream);
    }

    static StreamIntake of(InputStream stream) {
        StreamIntake intake = ALL.get(stream);
        if (intake != null) {
            return intake;
        }
        StreamIntake made = new StreamIntake(stream);
        intake = ALL.putIfAbsent(stream, made);
        return intake == null ? made : intake;
    }

    /** Writes up to {@code most} bytes, waiting for no more than {@code wanted}. Returns how many, or zero at the end. */
    @SuppressWarnings("ReferenceEquality")
    int read(InputStream stream, StreamWindow window, long address, int wanted, int most) throws IOException {
        lock.lock();
        try {
            if (holder != window) {
                takeBack(stream);
                holder = window;
            }
            if (availableThen > 0 && available(stream) < availableThen) {
                // Java has read on meanwhile, so the waiting bytes would come out of order.
                end = next;
            }
            availableThen = 0;
            if (next == end) {
                fetch(stream, wanted, most);
            }
            int count = Math.min(most, end - next);
            if (count == 1) {
                Bridge.CURRENT.put8(address, bytes[next]);
            } else {
                byte[] part = next == 0 ? bytes : Arrays.copyOfRange(bytes, next, next + count);
                Bridge.CURRENT.write(part, count, byte.class, 1, address);
            }
            next += count;
            return count;
        } finally {
            lock.unlock();
        }
    }

    private void fetch(InputStream stream, int wanted, int most) throws IOException {
        // One more than is wanted tells the rewinder that C++ may not use them all.
        int length = Math.min(most, Math.max(wanted + 1, reach));
        reach = Math.min(most, 2 * length);
        if (length > bytes.length - end) {
            int kept = Math.min(end, HISTORY);
            byte[] roomy = length > bytes.length - HISTORY ? new byte[length + 2 * HISTORY] : bytes;
            System.arraycopy(bytes, end - kept, roomy, 0, kept);
            bytes = roomy;
            next = kept;
            end = kept;
        }
        end += Math.max(0, rewinder.read(stream, bytes, end, wanted, length));
    }

    /**
     * Puts back the last byte that C++ used, if it is {@code expected} or that is negative. Returns it, or else -1.
     *
     * @param dropped how many unused bytes C++ has just emptied its window of
     */
    int unread(InputStream stream, int expected, int dropped) {
        lock.lock();
        try {
            giveBack(stream, dropped);
            takeBack(stream);
            int last = next == 0 ? -1 : Byte.toUnsignedInt(bytes[next - 1]);
            if (last < 0 || (expected >= 0 && expected != last)) {
                return -1;
            }
            giveBack(stream, 1);
            return last;
        } finally {
            lock.unlock();
        }
    }

    /** Leaves the stream where C++ stopped, unless another thread is reading it by now. */
    @SuppressWarnings("ReferenceEquality")
    void callEnded(InputStream stream, StreamWindow window) {
        if (lock.isHeldByCurrentThread() || !lock.tryLock()) {
            return;
        }
        try {
            if (holder == window || holder == null) {
                takeBack(stream);
                rewinder.release();
                reach = FIRST_READ;
                availableThen = next == end ? 0 : available(stream);
            }
        } finally {
            lock.unlock();
        }
    }

    private void takeBack(InputStream stream) {
        int unused = holder == null ? 0 : holder.takeBack();
        if (unused >= 0) {
            holder = null;
            giveBack(stream, unused);
        }
    }

    private void giveBack(InputStream stream, int count) {
        if (count == 0) {
            return;
        }
        next = Math.max(0, next - count);
        try {
            end -= rewinder.rewind(stream, bytes, end, end - next);
        } catch (IOException closedOrBroken) {
            // The bytes wait here, and the stream's next read reports the fault.
        }
    }

    /** Some streams that can be read throw when they are asked this. */
    static int available(InputStream stream) {
        try {
            return stream.available();
        } catch (IOException unknown) {
            return 0;
        }
    }
}

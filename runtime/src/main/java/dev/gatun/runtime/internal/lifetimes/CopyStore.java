package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.calls.Copies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The copies of the strings and arrays that one holder got through one function whose body is hidden. They go in a few
 * pages in turn, so that a call allocates nothing and the memory stays bounded.
 */
final class CopyStore {
    /** A function that adds fills a page with this much before it turns to the next. */
    private static final long PAGE_OF_MANY = 1 << 20;

    private static final int PAGES_OF_MANY = 5;

    /** A page that is no larger is used again, and is worth keeping when it is no longer the latest. */
    private static final long SMALL = 16 * 1024;

    private static final long LEAST_PIECE = 64;
    private static final int MOST_OVERLAPPING = 4096;
    private static final VarHandle BUSY = busyField();

    /** The copies of one call or, if the function adds, of many. */
    static final class Page {
        private long pieces;
        private long bytes;
        private long start;
        long next;
        long end;

        /** The size of the first piece, which is that of the whole page when it was last used. */
        private long expected;

        /** What takes the pieces over in the end, because another object may point into them. */
        private volatile @Nullable Temporaries heir;

        /** Returns new memory, whose rest is between {@link #next} and {@link #end}. */
        long grow(long wanted) {
            long size = CheckedMode.ON
                    ? wanted
                    : Math.max(wanted, Math.min(SMALL, Math.max(LEAST_PIECE, bytes + expected)));
            pieces = Copies.add(pieces, size);
            bytes += size;
            start = pieces + Copies.LINK;
            next = start + wanted;
            end = start + size;
            return start;
        }

        private void reset() {
            if (heir == null && bytes == end - start && bytes <= SMALL && !CheckedMode.ON) {
                next = start;
            } else {
                expected = bytes <= SMALL && bytes != end - start ? bytes : 0;
                release();
            }
        }

        private synchronized void release() {
            Temporaries taker = heir;
            if (taker == null) {
                Copies.free(pieces);
            } else {
                taker.adopt(pieces, bytes);
                heir = null;
            }
            pieces = bytes = start = next = end = 0;
        }

        private synchronized void lend(List<Source> into) {
            if (bytes != 0) {
                Temporaries taker = heir;
                if (taker == null) {
                    taker = Temporaries.toBeFilled();
                    heir = taker;
                }
                into.add(new Source.Kept(taker));
            }
        }
    }

    private final boolean many;
    private final Page[] pages;
    private int current;

    @SuppressWarnings("UnusedVariable")
    private volatile boolean busy;

    private volatile boolean released;

    /** The pages of the calls that began while another was under way. */
    private @Nullable Deque<Page> overlapping;

    private long overlappingBytes;

    CopyStore(boolean many) {
        this.many = many;
        pages = new Page[many ? PAGES_OF_MANY : 2];
        for (int i = 0; i < pages.length; i++) {
            pages[i] = new Page();
        }
    }

    /** Returns the page for a call. The one before stays as it is, since C++ may compare the old value with the new. */
    Page open() {
        if (!BUSY.compareAndSet(this, false, true)) {
            return new Page();
        }
        if (!many || pages[current].bytes >= PAGE_OF_MANY) {
            current = current + 1 == pages.length ? 0 : current + 1;
            pages[current].reset();
        }
        return pages[current];
    }

    @SuppressWarnings("ReferenceEquality")
    void close(Page page) {
        if (page != pages[current]) {
            closeOverlapping(page);
            return;
        }
        if (!many && (pages[1 - current].bytes > SMALL || CheckedMode.ON)) {
            pages[1 - current].release();
        }
        // The call itself may have ended the holder.
        if (released) {
            releasePages();
        } else {
            BUSY.setRelease(this, false);
        }
    }

    private synchronized void closeOverlapping(Page page) {
        if (overlapping == null) {
            overlapping = new ArrayDeque<>();
        }
        overlapping.add(page);
        overlappingBytes += page.bytes;
        int most = released ? 0 : many ? MOST_OVERLAPPING : 4;
        while (overlapping.size() > most || (overlapping.size() > 1 && overlappingBytes > PAGE_OF_MANY)) {
            overlappingBytes -= overlapping.getFirst().bytes;
            overlapping.removeFirst().release();
        }
    }

    /** Adds what keeps today's copies, even once they have been replaced here. */
    synchronized void lend(List<Source> into) {
        for (Page page : pages) {
            page.lend(into);
        }
        if (overlapping != null) {
            overlapping.forEach(page -> page.lend(into));
        }
    }

    boolean mayContain(long address) {
        for (Page page : pages) {
            if (page.bytes != page.end - page.start || (address >= page.start && address < page.end)) {
                return true;
            }
        }
        return overlapping != null;
    }

    /** It stays busy for good, so that a late call takes a page of its own. */
    void release() {
        released = true;
        if (BUSY.compareAndSet(this, false, true)) {
            releasePages();
        }
    }

    private synchronized void releasePages() {
        for (Page page : pages) {
            page.release();
        }
        while (overlapping != null && !overlapping.isEmpty()) {
            overlapping.removeFirst().release();
        }
    }

    private static VarHandle busyField() {
        try {
            return MethodHandles.lookup().findVarHandle(CopyStore.class, "busy", boolean.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("busy", e);
        }
    }
}

package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Bridge;
import dev.gatun.runtime.internal.access.Downcalls;
import dev.gatun.runtime.internal.access.RawMemory;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Copies;
import dev.gatun.runtime.internal.calls.Failures;
import dev.gatun.runtime.internal.calls.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The native memory for one call's arguments, and what must be done when the call returns. A lasting frame's memory
 * outlives the call, for as long as some object depends on it. A holder's frame lasts until a later call replaces it.
 */
public abstract class CallFrame implements AutoCloseable {
    /** Small copies that overflow the scratch memory share pieces of this size. */
    private static final long PIECE = 64 * 1024;

    private final @Nullable Scratch scratch;

    private final @Nullable Temporaries temporaries;
    private final @Nullable CopyStore store;
    private final CopyStore.@Nullable Page page;

    /** The part that is still free of the scratch memory, or of the newest copy that took over from it. */
    private long next;

    private long end;

    /** The {@link Copies} that did not fit the scratch memory. */
    private long overflow;

    private @Nullable List<Runnable> afterwards;

    protected CallFrame(Scratch scratch) {
        this.scratch = scratch;
        temporaries = null;
        store = null;
        page = null;
        next = scratch.address;
        // The checked mode gives each copy pages of its own, which it can protect afterwards.
        end = CheckedMode.ON ? next : next + Scratch.SIZE;
    }

    protected CallFrame() {
        scratch = null;
        temporaries = new Temporaries();
        store = null;
        page = null;
    }

    /** Makes one whose copies a holder keeps until the next such call or, if {@code many}, for some megabytes of them. */
    protected CallFrame(@Nullable Wrapper holder, long site, long index, boolean many) {
        scratch = null;
        temporaries = null;
        store = Holder.of(holder).slot(site, index, Holder.MOST_SLOTS_OF_COPIES).store(many);
        page = store.open();
        next = page.next;
        end = page.end;
    }

    /** Returns the cell where a thunk lists the C++ temporaries that must last with this frame. */
    public final long held() {
        return temporaries().listCell();
    }

    /** Returns a block whose payload is still to be written. */
    public final long block(long count, long payloadBytes) {
        long block = allocate((Block.PAYLOAD + payloadBytes + 31) & -16);
        RawMemory.put64(block + Block.COUNT, count);
        return block;
    }

    /** Makes a block of one word. A few are stored faster one by one than from an array. */
    public final long words(long word) {
        long block = block(1, Long.BYTES);
        Block.setWord(block, 0, word);
        return block;
    }

    public final long words(long first, long second) {
        long block = block(2, 2L * Long.BYTES);
        Block.setWord(block, 0, first);
        Block.setWord(block, 1, second);
        return block;
    }

    public final long words(long first, long second, long third) {
        long block = block(3, 3L * Long.BYTES);
        Block.setWord(block, 0, first);
        Block.setWord(block, 1, second);
        Block.setWord(block, 2, third);
        return block;
    }

    public final long words(long... words) {
        long block = block(words.length, 8L * words.length);
        Bridge.CURRENT.write(words, words.length, long.class, Long.BYTES, block + Block.PAYLOAD);
        return block;
    }

    public final void after(Runnable action) {
        if (afterwards == null) {
            afterwards = new ArrayList<>(2);
        }
        afterwards.add(action);
    }

    /** Destroys an object at the end of the call, or leaves it to the collector once a lasting frame is done with. */
    public final void own(Wrapper temporary) {
        if (temporaries == null) {
            after(temporary::free);
        } else {
            temporaries.keep(temporary);
        }
    }

    public final boolean isLasting() {
        return temporaries != null;
    }

    /** Returns memory that is freed when the call returns, even if the frame lasts. */
    protected final long forTheCall(long bytes) {
        if (temporaries == null) {
            return allocate((bytes + 15) & -16);
        }
        overflow = Copies.add(overflow, (bytes + 15) & -16);
        return overflow + Copies.LINK;
    }

    Temporaries temporaries() {
        return Objects.requireNonNull(temporaries, "not a lasting frame");
    }

    private long allocate(long bytes) {
        if (bytes > end - next) {
            return allocateBeyond(bytes);
        }
        next += bytes;
        return next - bytes;
    }

    private long allocateBeyond(long bytes) {
        if (page != null) {
            long start = page.grow(bytes);
            next = page.next;
            end = page.end;
            return start;
        }
        if (scratch == null) {
            return temporaries().allocate(bytes);
        }
        overflow = Copies.add(overflow, CheckedMode.ON ? bytes : Math.max(bytes, PIECE));
        long start = overflow + Copies.LINK;
        if (bytes < PIECE && !CheckedMode.ON) {
            next = start + bytes;
            end = start + PIECE;
        }
        return start;
    }

    /** Most actions free something, so one that throws does not spare the rest. The heap may be full here. */
    private static void runAll(List<Runnable> actions) {
        Throwable first = null;
        for (int i = 0; i < actions.size(); i++) {
            try {
                actions.get(i).run();
            } catch (Throwable e) {
                first = Failures.join(first, e);
            }
        }
        if (first instanceof OutOfMemoryError) {
            // The JVM reuses its own, and try-with-resources cannot suppress the error that it is already throwing.
            throw new OutOfMemoryError(first.getMessage());
        }
        if (first != null) {
            throw Downcalls.<RuntimeException>rethrow(first);
        }
    }

    @Override
    public void close() {
        try {
            if (afterwards != null) {
                runAll(afterwards);
            }
        } finally {
            if (CheckedMode.ON) {
                Quarantine.nameCopies();
            }
            if (overflow != 0) {
                Copies.free(overflow);
            }
            if (scratch != null) {
                scratch.giveBack();
            } else if (store != null && page != null) {
                page.next = next;
                store.close(page);
            } else {
                temporaries().seal();
            }
        }
    }
}

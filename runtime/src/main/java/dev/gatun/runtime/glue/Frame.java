package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.NativeString;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The native copies of one call's arguments, and what must be done with them when it returns. */
public final class Frame implements AutoCloseable {
    /** Small copies that overflow the scratch memory share pieces of this size. */
    private static final long PIECE = 64 * 1024;

    private static final int LONG_TEXT = 1024;

    private final @Nullable Scratch scratch;
    private final @Nullable Temporaries temporaries;

    /** The part that is still free of the scratch memory, or of the newest copy that took over from it. */
    private long next;

    private long end;

    /** The {@link Copies} that did not fit the scratch memory. */
    private long overflow;

    private @Nullable List<Runnable> afterwards;

    private Frame(Scratch scratch) {
        this.scratch = scratch;
        temporaries = null;
        next = scratch.address;
        end = next + Scratch.SIZE;
    }

    private Frame() {
        scratch = null;
        temporaries = new Temporaries();
    }

    /** Opens a frame whose memory lasts for the call. */
    public static Frame open() {
        return new Frame(Scratch.take());
    }

    /** Opens a frame whose memory lasts as long as the object that it is given to as a source. */
    public static Frame lasting() {
        return new Frame();
    }

    /** Returns the cell where a thunk lists the C++ temporaries that must last with this frame. */
    public long held() {
        return temporaries().listCell();
    }

    public long string(String text) {
        return Jdk.HAS_FOREIGN && text.length() >= LONG_TEXT ? longString(text) : bytes(text.getBytes(UTF_8));
    }

    /** The JDK copies ASCII straight from the string. */
    private long longString(String text) {
        return ForeignBridge.copyText(text, size -> block(size - 1, size) + Block.PAYLOAD) - Block.PAYLOAD;
    }

    public long bytes(byte[] bytes) {
        long block = block(bytes.length, bytes.length + 1L);
        Element.BYTE.write(bytes, block + Block.PAYLOAD);
        Memory.put8(block + Block.PAYLOAD + bytes.length, 0);
        return block;
    }

    public long cString(@Nullable String text) {
        return text == null ? 0 : string(text) + Block.PAYLOAD;
    }

    public long cString(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes(bytes) + Block.PAYLOAD;
    }

    public long editable(@Nullable StringBuilder text) {
        return text == null
                ? 0
                : editable(string(text.toString()), bytes -> text.replace(0, text.length(), new String(bytes, UTF_8)));
    }

    public long editable(@Nullable NativeString text) {
        return text == null ? 0 : editable(bytes(text.bytes()), text::bytes);
    }

    /** The thunk puts the new content in the cell, if it differs. */
    private long editable(long content, Consumer<byte[]> update) {
        long cell = words(content);
        after(() -> {
            if (Block.word(cell, 0) != content) {
                update.accept(Results.bytes(Block.word(cell, 0)));
            }
        });
        return cell;
    }

    /** Copies a primitive array to a block. */
    public long elements(Object array, Element element, boolean copyBack) {
        int count = Array.getLength(array);
        long block = block(count, element.bytes(count));
        element.write(array, block + Block.PAYLOAD);
        if (copyBack) {
            after(() -> element.read(block + Block.PAYLOAD, array));
        }
        return block;
    }

    /** Makes a block with a word for each value. */
    public <T extends @Nullable Object> long elements(T[] values, ToLongFunction<T> toWord) {
        long block = block(values.length, 8L * values.length);
        for (int i = 0; i < values.length; i++) {
            Block.setWord(block, i, toWord.applyAsLong(values[i]));
        }
        return block;
    }

    /** Makes a block with a word for each number, for a C++ type whose size Java does not know. */
    public long numbers(Object array) {
        long[] words = new long[Array.getLength(array)];
        for (int i = 0; i < words.length; i++) {
            words[i] = array instanceof double[] reals ? Double.doubleToRawLongBits(reals[i]) : Array.getLong(array, i);
        }
        return words(words);
    }

    /** Copies a primitive array for a pointer parameter. */
    public long pointer(@Nullable Object array, Element element, boolean copyBack) {
        return array == null ? 0 : elements(array, element, copyBack) + Block.PAYLOAD;
    }

    /** Copies a primitive array for a reference parameter, which is its first element. */
    public long reference(Object array, Element element) {
        Objects.checkIndex(0, Array.getLength(array));
        return pointer(array, element, true);
    }

    /** Makes a block of words. */
    public long words(long... words) {
        return elements(words, Element.LONG, false);
    }

    void after(Runnable action) {
        if (afterwards == null) {
            afterwards = new ArrayList<>(2);
        }
        afterwards.add(action);
    }

    /** Destroys an object at the end of the call, or leaves it to the collector once a lasting frame is done with. */
    void own(NativeObject temporary) {
        if (temporaries == null) {
            after(temporary::free);
        } else {
            temporaries.keep(temporary);
        }
    }

    Temporaries temporaries() {
        return Objects.requireNonNull(temporaries, "not a lasting frame");
    }

    /** Returns a block whose payload is still to be written. */
    long block(long count, long payloadBytes) {
        long block = allocate((Block.PAYLOAD + payloadBytes + 31) & -16);
        Memory.put64(block + Block.COUNT, count);
        return block;
    }

    private long allocate(long bytes) {
        if (bytes > end - next) {
            return allocateBeyond(bytes);
        }
        next += bytes;
        return next - bytes;
    }

    private long allocateBeyond(long bytes) {
        if (scratch == null) {
            return temporaries().allocate(bytes);
        }
        overflow = Copies.add(overflow, Math.max(bytes, PIECE));
        long start = overflow + Copies.LINK;
        if (bytes < PIECE) {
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
            if (overflow != 0) {
                Copies.free(overflow);
            }
            if (scratch != null) {
                scratch.giveBack();
            } else {
                temporaries().seal();
            }
        }
    }
}

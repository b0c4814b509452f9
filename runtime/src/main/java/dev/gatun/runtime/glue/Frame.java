package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatun.runtime.NativeString;
import dev.gatun.runtime.internal.access.ForeignBridge;
import dev.gatun.runtime.internal.access.Jdk;
import dev.gatun.runtime.internal.calls.Block;
import dev.gatun.runtime.internal.calls.Scratch;
import dev.gatun.runtime.internal.lifetimes.CallFrame;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Copies one call's arguments to native memory, and what C++ changed in them back when it returns or throws. A value that
 * is passed for several parameters has one copy.
 */
public final class Frame extends CallFrame {

    private static final int LONG_TEXT = 1024;

    private @Nullable Passed passed;

    private Frame(Scratch scratch) {
        super(scratch);
    }

    private Frame() {}

    private Frame(@Nullable NativeObject holder, long site, long index, boolean many) {
        super(holder, site, index, many);
    }

    /** Opens a frame whose memory lasts for the call. */
    public static Frame open() {
        return new Frame(Scratch.take());
    }

    /** Likewise for the {@linkplain #cell cells} of a call that opens a frame of its own. */
    public static Frame forOutputs() {
        return new Frame(Scratch.takeSecond());
    }

    /** Returns the address of a word that C may write to. */
    public long cell(long initial) {
        long cell = block(1, Long.BYTES) + Block.PAYLOAD;
        Memory.put64(cell, initial);
        return cell;
    }

    /** Opens a frame whose memory lasts as long as the object that it is given to as a source. */
    public static Frame lasting() {
        return new Frame();
    }

    /** Opens a frame whose memory a holder keeps until the same site is called again, beside the same index. */
    public static Frame latest(@Nullable NativeObject holder, long site, long index) {
        return new Frame(holder, site, index, false);
    }

    /** Likewise for a function that adds. The holder keeps the last few megabytes. */
    public static Frame recent(@Nullable NativeObject holder, long site) {
        return new Frame(holder, site, 0, true);
    }

    public long string(String text) {
        return Jdk.HAS_FOREIGN && text.length() >= LONG_TEXT ? longString(text) : terminated(text.getBytes(UTF_8));
    }

    /** The JDK copies ASCII straight from the string. */
    private long longString(String text) {
        return ForeignBridge.copyText(text, size -> block(size - 1, size) + Block.PAYLOAD) - Block.PAYLOAD;
    }

    public long bytes(byte[] bytes) {
        return elements(bytes, Element.BYTE, false);
    }

    private long terminated(byte[] bytes) {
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
                : editable(
                        text,
                        () -> string(text.toString()),
                        bytes -> text.replace(0, text.length(), new String(bytes, UTF_8)));
    }

    public long editable(@Nullable NativeString text) {
        return text == null ? 0 : editable(text, () -> terminated(text.bytes()), text::bytes);
    }

    /** The thunk puts the new content in the cell, if it differs. See {@code gatun::Editable}. */
    private long editable(Object text, LongSupplier copy, Consumer<byte[]> update) {
        long earlier = blockOf(text);
        if (earlier != 0) {
            return earlier;
        }
        long content = copy.getAsLong();
        long cell = remember(text, words(content, 0));
        after(() -> {
            if (Block.word(cell, 0) != content) {
                update.accept(Results.bytes(Block.word(cell, 0)));
            }
        });
        return cell;
    }

    /** Returns the block that an earlier parameter of this call got for the same value, or zero. */
    long blockOf(@Nullable Object value) {
        Passed found = find(value);
        return found == null ? 0 : found.block;
    }

    /** Notes a block for {@link #blockOf}, and returns it. */
    long remember(Object value, long block) {
        passed = new Passed(value, block, null, 0, passed);
        return block;
    }

    private @Nullable Passed find(@Nullable Object value) {
        return passed == null || value == null ? null : passed.find(value);
    }

    /** Copies a primitive array to a block. */
    public long elements(Object array, Element element, boolean copyBack) {
        Passed earlier = find(array);
        // On Windows, one long[] may stand for numbers of two widths, which C++ could not share either.
        if (earlier != null && earlier.element != null && earlier.element.width() == element.width()) {
            return copyBack ? watched(earlier, element) : earlier.block;
        }
        int count = Array.getLength(array);
        long room = (element.bytes(count) + 16) & -16;
        // Of two large allocations, malloc would give the pages back to the system after each call.
        boolean withSnapshot = copyBack && !isLasting();
        long block = block(count, withSnapshot ? 2 * room : room);
        long snapshot = withSnapshot ? block + Block.PAYLOAD + room : copyBack ? forTheCall(room) : 0;
        fill(array, element, block + Block.PAYLOAD, snapshot);
        passed = new Passed(array, block, element, snapshot, passed);
        return block;
    }

    /** It is static, so that the JIT need not allocate the frame even if this is too large to inline. */
    private static void fill(Object array, Element element, long copy, long snapshot) {
        long bytes = element.bytes(Array.getLength(array));
        element.write(array, copy);
        if (element.width() == 1) {
            // Another parameter may take the same bytes as a string.
            Memory.put8(copy + bytes, 0);
        }
        if (snapshot != 0) {
            Changes.takeSnapshot(copy, snapshot, bytes);
        }
    }

    /** Returns the address of the copy that a parameter got of an array, which C++ may now change. Zero if none did. */
    long writableCopyOf(@Nullable Object array) {
        Passed copy = find(array);
        return copy == null || copy.element == null || !copy.element.isPlain()
                ? 0
                : watched(copy, copy.element) + Block.PAYLOAD;
    }

    /** Returns the block of a copy, whose changes will now go back. */
    private long watched(Passed copy, Element element) {
        if (copy.snapshot == 0) {
            long bytes = element.bytes(Array.getLength(copy.value));
            copy.snapshot = forTheCall(bytes + 1);
            Changes.takeSnapshot(copy.block + Block.PAYLOAD, copy.snapshot, bytes);
        }
        return copy.block;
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

    @Override
    public void close() {
        try {
            if (passed != null) {
                passed.bringBackAll();
            }
        } finally {
            super.close();
        }
    }
}

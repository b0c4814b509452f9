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
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Copies one call's arguments to native memory, and back when it returns. */
public final class Frame extends CallFrame {

    private static final int LONG_TEXT = 1024;

    private Frame(Scratch scratch) {
        super(scratch);
    }

    private Frame() {}

    /** Opens a frame whose memory lasts for the call. */
    public static Frame open() {
        return new Frame(Scratch.take());
    }

    /** Opens a frame whose memory lasts as long as the object that it is given to as a source. */
    public static Frame lasting() {
        return new Frame();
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
}

package dev.gatun.runtime.glue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.StringJoiner;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** The parts of a struct's {@code toString}, and of the message of a failure. */
public final class Descriptions {
    private static final int MOST_ELEMENTS = 32;

    private Descriptions() {}

    public static String address(@Nullable Pointer pointer) {
        return pointer == null ? "null" : "0x" + Long.toHexString(Pointers.of(pointer));
    }

    public static String elements(long length, LongFunction<Object> element) {
        StringJoiner text = new StringJoiner(", ", "[", length > MOST_ELEMENTS ? ", ...]" : "]");
        for (long i = 0; i < Math.min(length, MOST_ELEMENTS); i++) {
            text.add(String.valueOf(element.apply(i)));
        }
        return text.toString();
    }

    /** Reads an array of characters, which need not end in a NUL. */
    public static String text(long length, LongUnaryOperator character) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (long i = 0; i < length && character.applyAsLong(i) != 0; i++) {
            text.write((int) character.applyAsLong(i));
        }
        return text.toString(UTF_8);
    }

    public static @Nullable String text(@Nullable BytePointer text) {
        return text == null || text.isNull() ? null : text(Integer.MAX_VALUE, i -> Memory.get8(Pointers.of(text) + i));
    }

    public static @Nullable String text(@Nullable String text) {
        return text;
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Host;
import dev.gatun.runtime.internal.calls.Block;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Strings of wider characters than {@code char}, as blocks of their code units. The C++ half is in {@code strings.hpp}. */
public enum WideText {
    UTF8(StandardCharsets.UTF_8),
    UTF16(StandardCharsets.UTF_16LE),
    UTF32(Charset.forName("UTF-32LE")),
    WCHAR(Host.ON_WINDOWS ? StandardCharsets.UTF_16LE : Charset.forName("UTF-32LE"));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Charset charset;

    WideText(Charset charset) {
        this.charset = charset;
    }

    /** The block ends in a NUL, which its count of bytes includes. */
    public long toWord(Library library, Frame frame, @Nullable String text) {
        if (text == null) {
            return 0;
        }
        return charset.name().equals("UTF-32LE")
                ? codePoints(frame, text)
                : frame.bytes((text + '\0').getBytes(charset));
    }

    /** The JDK's encoder takes several times as long. Like that, this replaces half a surrogate pair. */
    private static long codePoints(Frame frame, String text) {
        int[] points = new int[text.codePointCount(0, text.length()) + 1];
        for (int i = 0, at = 0; at < text.length(); i++) {
            char unit = text.charAt(at++);
            points[i] = unit;
            if (Character.isSurrogate(unit)) {
                boolean whole = Character.isSupplementaryCodePoint(text.codePointAt(at - 1));
                points[i] = whole ? Character.toCodePoint(unit, text.charAt(at++)) : 0xFFFD;
            }
        }
        long block = frame.block(Element.INT.bytes(points.length), Element.INT.bytes(points.length));
        Element.INT.write(points, block + Block.PAYLOAD);
        return block;
    }

    public @Nullable String fromWord(Library library, long block, @Nullable Object... sources) {
        return block == 0 ? null : new String(Results.bytes(block), charset);
    }
}

package dev.gatun.runtime.glue;

import dev.gatun.runtime.internal.access.Host;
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
        return text == null ? 0 : frame.bytes((text + '\0').getBytes(charset));
    }

    public @Nullable String fromWord(Library library, long block, @Nullable Object... sources) {
        return block == 0 ? null : new String(Results.bytes(block), charset);
    }
}

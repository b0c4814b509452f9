package dev.gatun.thunk;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;

/**
 * An {@code extern "C"} function that takes words and returns one.
 *
 * @param body its statements, on one line, in which the words are {@code a0}, {@code a1} and so on
 * @param needs the definitions at namespace scope that it uses, each on one line
 */
public record Thunk(String body, boolean wide, List<String> needs) {
    public static final String PREFIX = "gatun_t_";

    /** How many words the narrow shape takes. */
    public static final int NARROW = 3;

    /** How many the wide one does. More than that are passed as one block. */
    public static final int WIDE = 8;

    static Thunk narrow(String body) {
        return new Thunk(body, false, List.of());
    }

    /** Returns a name that depends only on the text, so that equal thunks are one and others can come and go. */
    public String name() {
        return PREFIX + digest(body + wide + needs);
    }

    public String declaration() {
        return "extern \"C\" GATUN_THUNK gatun::word " + name() + (wide ? " GATUN_WIDE" : " GATUN_NARROW");
    }

    public String definition() {
        return declaration() + " { try { " + body + " } GATUN_CATCH }";
    }

    /** Returns 64 bits that depend only on the text, in hexadecimal. */
    public static String digest(String text) {
        return Long.toHexString(
                UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits());
    }
}

package dev.gatun.runtime.internal.access;

import java.nio.charset.Charset;

/** C strings in the encoding that the system has for file names and messages. */
public final class SystemText {
    private static final Charset ENCODING = Charset.forName(System.getProperty("sun.jnu.encoding"));

    private SystemText() {}

    /** Includes the final zero. */
    public static byte[] bytesOf(String text) {
        return (text + '\0').getBytes(ENCODING);
    }

    public static String at(long address) {
        byte[] bytes = new byte[RawMemory.lengthOfText(address)];
        Bridge.CURRENT.read(address, bytes, bytes.length, byte.class, 1);
        return new String(bytes, ENCODING);
    }
}

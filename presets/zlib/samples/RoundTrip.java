import static dev.gatun.zlib.global.zlib.*;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Compresses a text and expands it again. */
public class RoundTrip {
    public static void main(String[] args) {
        byte[] text = "A man, a plan, a canal. ".repeat(100).getBytes(StandardCharsets.UTF_8);

        long[] packedSize = {compressBound(text.length)};
        byte[] packed = new byte[(int) packedSize[0]];
        check(compress(packed, packedSize, text, text.length));

        byte[] unpacked = new byte[text.length];
        check(uncompress(unpacked, new long[] {unpacked.length}, packed, packedSize[0]));

        System.out.printf("zlib %s: %d bytes became %d%n", zlibVersion(), text.length, packedSize[0]);
        System.out.println("Restored: " + Arrays.equals(text, unpacked));
    }

    private static void check(int status) {
        if (status != Z_OK) {
            throw new IllegalStateException(zError(status));
        }
    }
}

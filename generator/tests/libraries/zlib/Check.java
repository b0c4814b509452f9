import static zlib.global.zlib.*;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.bytedeco.javacpp.BytePointer;
import zlib.z_stream;

public class Check {
    public static void main(String[] args) {
        byte[] text = "the quick brown fox ".repeat(200).getBytes(StandardCharsets.UTF_8);

        byte[] packed = new byte[(int) compressBound(text.length)];
        long[] packedSize = {packed.length};
        System.out.println("compress " + (compress(packed, packedSize, text, text.length) == Z_OK));
        System.out.println("smaller " + (packedSize[0] < text.length / 10));
        byte[] back = new byte[text.length];
        System.out.println("uncompress " + uncompress(back, new long[] {back.length}, packed, packedSize[0]));
        System.out.println("same " + Arrays.equals(text, back));
        System.out.println("too small " + (uncompress(new byte[5], new long[] {5}, packed, packedSize[0]) == Z_BUF_ERROR));

        CRC32 java = new CRC32();
        java.update(text);
        System.out.println("crc32 " + (crc32(0, text, text.length) == java.getValue()));

        try (z_stream deflater = new z_stream();
                z_stream inflater = new z_stream();
                BytePointer middle = new BytePointer(packed.length);
                BytePointer end = new BytePointer(text.length)) {
            deflateInit_(deflater, Z_BEST_COMPRESSION, ZLIB_VERSION, deflater.sizeof());
            // Only the field keeps this buffer alive.
            deflater.next_in(new BytePointer(text)).avail_in(text.length).next_out(middle).avail_out(packed.length);
            System.gc();
            System.out.println("deflate " + (deflate(deflater, Z_FINISH) == Z_STREAM_END) + " " + deflater.total_in());
            inflateInit_(inflater, ZLIB_VERSION, inflater.sizeof());
            inflater.next_in(middle).avail_in((int) deflater.total_out()).next_out(end).avail_out(text.length);
            System.out.println("inflate " + (inflate(inflater, Z_FINISH) == Z_STREAM_END) + " " + inflater.msg());
            end.get(back);
            System.out.println("round trip " + Arrays.equals(text, back) + " " + deflateEnd(deflater) + inflateEnd(inflater));
        }
    }
}

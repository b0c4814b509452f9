import static zstdjava.global.zstdjava.*;

import dev.gatun.runtime.StatusException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import zstdjava.CCtx;
import zstdjava.CParameter;

public class Check {
    public static void main(String[] args) {
        byte[] text = "Gatún, Pedro Miguel, Miraflores. ".repeat(100).getBytes(StandardCharsets.UTF_8);
        byte[] room = new byte[(int) compressBound(text.length)];
        byte[] packed;
        try (CCtx context = CCtx.create()) {
            context.setParameter(CParameter.CHECKSUM_FLAG, 1);
            packed = Arrays.copyOf(room, (int) context.compress2(room, text));
        }
        byte[] again = new byte[(int) getFrameContentSize(packed)];
        System.out.println(decompress(again, packed) + " " + Arrays.equals(again, text) + " " + (packed.length < 100));

        ByteBuffer from = ByteBuffer.allocateDirect(200).position(7).put(packed).flip().position(7);
        ByteBuffer to = ByteBuffer.allocateDirect(text.length);
        System.out.println(decompress(to, from) + " " + to.equals(ByteBuffer.wrap(text)));

        try {
            decompress(new byte[10], packed);
        } catch (StatusException e) {
            System.out.println(e.getMessage().endsWith("Destination buffer is too small"));
        }
    }
}

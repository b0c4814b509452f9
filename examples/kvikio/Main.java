import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import kvikio.FileHandle;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] text = "through the locks".getBytes(StandardCharsets.UTF_8);
        Path file = Files.createTempFile("kvikio", ".bin");

        // KvikIO's threads use the memory after the call has returned, so it is native memory and not an array.
        ByteBuffer out = ByteBuffer.allocateDirect(text.length).put(text).flip();
        try (FileHandle handle = new FileHandle(file.toString(), "w")) {
            System.out.println("wrote " + handle.pwrite(out, text.length).get());
        }
        ByteBuffer in = ByteBuffer.allocateDirect(text.length);
        try (FileHandle handle = new FileHandle(file.toString(), "r")) {
            long read = handle.pread(in, text.length).toCompletableFuture().join();
            System.out.println("read " + read + ": " + StandardCharsets.UTF_8.decode(in));
        }
        Files.delete(file);
    }
}

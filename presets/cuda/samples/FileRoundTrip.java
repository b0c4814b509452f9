import static dev.gatun.cuda.global.cudart.*;
import static java.nio.file.StandardOpenOption.*;

import dev.gatun.cuda.DirectFile;
import dev.gatun.cuda.global.cudart;
import dev.gatun.runtime.NativeStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/** Copies a word within a file: through device memory if there is a GPU, and through host memory if not. */
public class FileRoundTrip {
    public static void main(String[] args) throws IOException {
        Path path = Files.writeString(Path.of(args.length > 0 ? args[0] : "round-trip.txt"), "Gatun is a lake. ", CREATE_NEW);
        boolean gpu = NativeStatus.of(cudart.class).hasGpu();
        try (DirectFile file = DirectFile.open(path, READ, WRITE);
                Pointer buffer = gpu ? new Pointer() : new BytePointer(5L)) {
            if (gpu && cudaMalloc(buffer, 5) != cudaSuccess) {
                throw new IllegalStateException("The GPU has no memory to give");
            }
            file.read(buffer, 5, 0);
            file.write(buffer, 5, file.size());
            System.out.println("Through " + (!gpu ? "host memory" : file.usesCuFile() ? "cuFile" : "cudaMemcpy"));
            System.out.println(Files.readString(path));
            if (gpu) {
                cudaFree(buffer);
            }
        } finally {
            Files.delete(path);
        }
    }
}

package dev.gatun.cuda;

import dev.gatun.cuda.global.cudart;
import dev.gatun.cuda.global.cufile;
import dev.gatun.runtime.Errno;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.glue.Posix;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.javacpp.PointerPointer;

/** A file that is registered with cuFile, which wants a descriptor that Java does not give out. x86-64 Linux only. */
record CuFileHandle(int descriptor, MemorySegment handle) {
    private static final int O_WRONLY = 1;
    private static final int O_RDWR = 2;
    private static final int O_DIRECT = 0x4000;
    private static final int O_CLOEXEC = 0x80000;

    /** Returns nothing where there is no cuFile or no GPU, or where cuFile refuses the file. */
    static Optional<CuFileHandle> open(Path file, boolean readable, boolean writable) {
        if (!NativeStatus.of(cufile.class).hasGpu() || !file.getFileSystem().equals(FileSystems.getDefault())) {
            return Optional.empty();
        }
        int flags = O_CLOEXEC | (!writable ? 0 : readable ? O_RDWR : O_WRONLY);
        // Some file systems have no O_DIRECT, and cuFile may still serve them in its compatibility mode.
        return register(file, flags | O_DIRECT).or(() -> register(file, flags));
    }

    private static Optional<CuFileHandle> register(Path file, int flags) {
        int descriptor = Posix.open(file, flags);
        if (descriptor < 0) {
            return Optional.empty();
        }
        try (CUfileDescr_t described = new CUfileDescr_t();
                PointerPointer<?> result = new PointerPointer<>(1);
                CUfileError_t status = cufile.cuFileHandleRegister(
                        result,
                        described.type(cufile.CU_FILE_HANDLE_TYPE_OPAQUE_FD).handle_fd(descriptor))) {
            if (status.err() == cufile.CU_FILE_SUCCESS) {
                return Optional.of(new CuFileHandle(
                        descriptor, MemorySegment.ofAddress(result.get(0).address())));
            }
        }
        Posix.close(descriptor);
        return Optional.empty();
    }

    long read(MemorySegment device, long fileOffset) throws IOException {
        awaitDefaultStream();
        return checked("cuFileRead", cufile.cuFileRead(handle, device, device.byteSize(), fileOffset, 0));
    }

    long write(MemorySegment device, long fileOffset) throws IOException {
        awaitDefaultStream();
        long written = checked("cuFileWrite", cufile.cuFileWrite(handle, device, device.byteSize(), fileOffset, 0));
        if (written == 0) {
            throw new IOException("cuFileWrite wrote nothing");
        }
        return written;
    }

    void close() {
        cufile.cuFileHandleDeregister(handle);
        Posix.close(descriptor);
    }

    /** cuFile is not ordered with any stream, so it would pass a copy or a kernel that is still using the memory. */
    private static void awaitDefaultStream() throws IOException {
        int error = cudart.cudaStreamSynchronize(cudart.cudaStreamLegacy());
        if (error != cudart.cudaSuccess) {
            throw new IOException("Earlier work on the default stream failed: " + cudart.cudaGetErrorString(error));
        }
        // What is there after the transfer is then the transfer's.
        Errno.set(0);
    }

    static long checked(String function, long result) throws IOException {
        if (result < 0) {
            throw new IOException(function + " failed: "
                    + (result == -1 ? describe(Errno.last()) : cufile.cufileop_status_error((int) -result)));
        }
        return result;
    }

    private static String describe(int errno) {
        return Posix.strerror(errno) + " (errno " + errno + ")";
    }
}

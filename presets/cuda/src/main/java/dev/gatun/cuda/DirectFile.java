package dev.gatun.cuda;

import dev.gatun.cuda.global.cudart;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.glue.Pointers;
import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.bytedeco.javacpp.Pointer;

/**
 * A file that is read and written at offsets, to and from host or device memory, with the same results everywhere.
 *
 * <p>Device memory goes through cuFile where that works, and otherwise through a buffer on the host. Host memory uses
 * positional I/O, and needs no CUDA. Nothing need be aligned, and threads may share a file.
 *
 * <p>A transfer of device memory waits for earlier work on the default stream. Synchronise any other stream yourself.
 */
public final class DirectFile implements Closeable {
    private static final long STAGING_BYTES = 4 << 20;

    /** A {@code ByteBuffer} holds under 2 GiB. */
    private static final long LARGEST_TRANSFER = 1 << 30;

    private enum Direction {
        READ,
        WRITE
    }

    private final FileChannel channel;
    private final boolean readable;
    private final boolean writable;
    private final Optional<CuFileHandle> direct;

    /** Keeps {@code close} from taking cuFile's handle away from a transfer. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();

    private boolean closed;

    private DirectFile(FileChannel channel, boolean readable, boolean writable, Optional<CuFileHandle> direct) {
        this.channel = channel;
        this.readable = readable;
        this.writable = writable;
        this.direct = direct;
    }

    /**
     * Opens a file as {@link FileChannel#open(Path, OpenOption...)} does: with no options, for reading.
     *
     * @throws IllegalArgumentException for {@code APPEND}, under which systems disagree about offsets
     */
    public static DirectFile open(Path file, OpenOption... options) throws IOException {
        List<OpenOption> given = List.of(options);
        if (given.contains(StandardOpenOption.APPEND)) {
            throw new IllegalArgumentException("A DirectFile is written at offsets: use WRITE and size(), not APPEND");
        }
        boolean writable = given.contains(StandardOpenOption.WRITE);
        boolean readable = given.contains(StandardOpenOption.READ) || !writable;
        FileChannel channel = FileChannel.open(file, options);
        try {
            // cuFile has a descriptor of its own, which would not honour these.
            boolean synced = given.contains(StandardOpenOption.SYNC) || given.contains(StandardOpenOption.DSYNC);
            return new DirectFile(
                    channel,
                    readable,
                    writable,
                    synced ? Optional.empty() : CuFileHandle.open(file, readable, writable));
        } catch (RuntimeException | Error e) {
            channel.close();
            throw e;
        }
    }

    /** Returns whether device memory goes through cuFile. */
    public boolean usesCuFile() {
        return direct.isPresent();
    }

    /** Returns the length of the file, in bytes. */
    public long size() throws IOException {
        return channel.size();
    }

    /** Fills the buffer from an offset, and returns how many bytes were read: fewer only at the end of the file. */
    public long read(MemorySegment buffer, long fileOffset) throws IOException {
        if (buffer.isReadOnly()) {
            throw new IllegalArgumentException("The buffer is read-only");
        }
        return transfer(Direction.READ, buffer, fileOffset);
    }

    /** Reads up to {@code bytes} bytes to the pointer's position, likewise. */
    public long read(Pointer buffer, long bytes, long fileOffset) throws IOException {
        try {
            return read(segment(buffer, bytes), fileOffset);
        } finally {
            Reference.reachabilityFence(buffer);
        }
    }

    /** Writes all of the buffer at an offset, and returns its size. A gap past the end of the file reads as zeros. */
    public long write(MemorySegment buffer, long fileOffset) throws IOException {
        return transfer(Direction.WRITE, buffer, fileOffset);
    }

    /** Writes {@code bytes} bytes from the pointer's position, likewise. */
    public long write(Pointer buffer, long bytes, long fileOffset) throws IOException {
        try {
            return write(segment(buffer, bytes), fileOffset);
        } finally {
            Reference.reachabilityFence(buffer);
        }
    }

    @Override
    public void close() throws IOException {
        use.writeLock().lock();
        try (channel) {
            if (!closed) {
                closed = true;
                direct.ifPresent(CuFileHandle::close);
            }
        } finally {
            use.writeLock().unlock();
        }
    }

    private static MemorySegment segment(Pointer buffer, long bytes) {
        long address = Pointers.of(buffer);
        if (address == 0 && bytes != 0) {
            throw new NullPointerException("The buffer is a null pointer");
        }
        // A pointer that came from CUDA has no limit.
        long room = buffer.limit() > 0 ? (buffer.limit() - buffer.position()) * buffer.sizeof() : Long.MAX_VALUE;
        if (bytes < 0 || bytes > room) {
            throw new IndexOutOfBoundsException(bytes + " bytes do not fit the buffer");
        }
        return Pointers.segment(address, bytes);
    }

    private long transfer(Direction direction, MemorySegment buffer, long fileOffset) throws IOException {
        if (fileOffset < 0 || fileOffset > Long.MAX_VALUE - buffer.byteSize()) {
            throw new IllegalArgumentException("No file has the offset " + fileOffset);
        }
        use.readLock().lock();
        try {
            requireOpenFor(direction);
            int memory = memoryType(buffer);
            if (memory == cudart.cudaMemoryTypeDevice && direct.isPresent()) {
                CuFileHandle handle = direct.get();
                return inPieces(
                        buffer,
                        fileOffset,
                        LARGEST_TRANSFER,
                        direction == Direction.READ ? handle::read : handle::write);
            }
            boolean onDevice = memory == cudart.cudaMemoryTypeDevice || memory == cudart.cudaMemoryTypeManaged;
            if (onDevice || !buffer.isNative()) {
                return staged(direction, buffer, fileOffset, onDevice);
            }
            return inPieces(buffer, fileOffset, LARGEST_TRANSFER, (piece, offset) -> onHost(direction, piece, offset));
        } finally {
            use.readLock().unlock();
        }
    }

    private void requireOpenFor(Direction direction) throws ClosedChannelException {
        if (!channel.isOpen()) {
            throw new ClosedChannelException();
        }
        if (direction == Direction.READ && !readable) {
            throw new NonReadableChannelException();
        }
        if (direction == Direction.WRITE && !writable) {
            throw new NonWritableChannelException();
        }
    }

    private static int memoryType(MemorySegment buffer) {
        if (!buffer.isNative() || !NativeStatus.of(cudart.class).hasGpu()) {
            return cudart.cudaMemoryTypeUnregistered;
        }
        try (cudaPointerAttributes attributes = new cudaPointerAttributes()) {
            if (cudart.cudaPointerGetAttributes(attributes, buffer) == cudart.cudaSuccess) {
                return attributes.type();
            }
            // A runtime that cannot answer has allocated nothing. Its error is not the caller's to find later.
            cudart.cudaGetLastError();
            return cudart.cudaMemoryTypeUnregistered;
        }
    }

    /** Moves some of a piece, and returns how much: nothing only at the end of the file. */
    private interface Step {
        long move(MemorySegment piece, long fileOffset) throws IOException;
    }

    private static long inPieces(MemorySegment buffer, long fileOffset, long largest, Step step) throws IOException {
        long done = 0;
        while (done < buffer.byteSize()) {
            long moved =
                    step.move(buffer.asSlice(done, Math.min(largest, buffer.byteSize() - done)), fileOffset + done);
            if (moved == 0) {
                break;
            }
            done += moved;
        }
        return done;
    }

    private long onHost(Direction direction, MemorySegment piece, long fileOffset) throws IOException {
        ByteBuffer bytes = piece.asByteBuffer();
        return direction == Direction.READ
                ? Math.max(0, channel.read(bytes, fileOffset))
                : channel.write(bytes, fileOffset);
    }

    private long staged(Direction direction, MemorySegment buffer, long fileOffset, boolean onDevice)
            throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment staging = arena.allocate(Math.min(STAGING_BYTES, buffer.byteSize()));
            return inPieces(buffer, fileOffset, STAGING_BYTES, (piece, offset) -> {
                if (direction == Direction.WRITE) {
                    copy(piece, staging, piece.byteSize(), onDevice);
                }
                long moved = onHost(direction, staging.asSlice(0, piece.byteSize()), offset);
                if (direction == Direction.READ) {
                    copy(staging, piece, moved, onDevice);
                }
                return moved;
            });
        }
    }

    private static void copy(MemorySegment from, MemorySegment to, long bytes, boolean onDevice) throws IOException {
        if (!onDevice) {
            MemorySegment.copy(from, 0, to, 0, bytes);
            return;
        }
        int error = cudart.cudaMemcpy(to, from, bytes, cudart.cudaMemcpyDefault);
        if (error != cudart.cudaSuccess) {
            throw new IOException("cudaMemcpy failed: " + cudart.cudaGetErrorString(error));
        }
    }
}

package dev.gatun.cuda;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.cuda.global.cudart;
import dev.gatun.runtime.Errno;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every route must leave the same bytes. */
class DirectFileTest {
    /** More than one staging buffer, and a multiple of nothing. */
    private static final int LARGE = 5_000_011;

    enum Route {
        HEAP,
        HOST,
        DEVICE,
        /** A file that is opened with DSYNC does without cuFile. */
        DEVICE_STAGED
    }

    private final Arena arena = Arena.ofConfined();
    private Path path;

    @BeforeEach
    void name(@TempDir Path folder) {
        path = folder.resolve("data");
    }

    @AfterEach
    void free() {
        arena.close();
    }

    private DirectFile open(Route route) throws IOException {
        return DirectFile.open(path, CREATE, READ, WRITE, route == Route.DEVICE_STAGED ? DSYNC : WRITE);
    }

    private MemorySegment holding(Route route, byte[] bytes) {
        if (route == Route.HEAP) {
            return MemorySegment.ofArray(bytes.clone());
        }
        MemorySegment host = arena.allocateFrom(JAVA_BYTE, bytes);
        if (route == Route.HOST) {
            return host;
        }
        Machine.assumeGpu(cudart.class);
        Pointer memory = new Pointer();
        assertThat(cudart.cudaMalloc(memory, bytes.length)).isZero();
        MemorySegment device =
                MemorySegment.ofAddress(memory.address()).reinterpret(bytes.length, arena, cudart::cudaFree);
        assertThat(cudart.cudaMemcpy(device, host, bytes.length, cudart.cudaMemcpyHostToDevice))
                .isZero();
        return device;
    }

    private byte[] contents(Route route, MemorySegment buffer) {
        if (route == Route.HEAP || route == Route.HOST) {
            return buffer.toArray(JAVA_BYTE);
        }
        MemorySegment host = arena.allocate(buffer.byteSize());
        assertThat(cudart.cudaMemcpy(host, buffer, buffer.byteSize(), cudart.cudaMemcpyDeviceToHost))
                .isZero();
        return host.toArray(JAVA_BYTE);
    }

    @ParameterizedTest
    @EnumSource
    void aLargeUnalignedWriteReadsBack(Route route) throws IOException {
        byte[] bytes = new byte[LARGE];
        new Random(1).nextBytes(bytes);
        MemorySegment source = holding(route, bytes);
        MemorySegment copy = holding(route, new byte[LARGE]);
        try (DirectFile file = open(route)) {
            assertThat(file.write(source, 3)).isEqualTo(LARGE);
            assertThat(file.read(copy, 3)).isEqualTo(LARGE);
        }

        assertThat(Arrays.mismatch(contents(route, copy), bytes)).isEqualTo(-1);
        byte[] written = Files.readAllBytes(path);
        assertThat(Arrays.copyOf(written, 3)).containsOnly(0);
        assertThat(Arrays.mismatch(Arrays.copyOfRange(written, 3, written.length), bytes))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @EnumSource
    void aReadIsShortOnlyAtTheEnd(Route route) throws IOException {
        Files.write(path, new byte[] {1, 2, 3, 4, 5});
        MemorySegment buffer = holding(route, new byte[] {9, 9, 9, 9});
        try (DirectFile file = open(route)) {
            assertThat(file.read(buffer.asSlice(1), 3)).isEqualTo(2);
            assertThat(file.read(buffer, 5)).isZero();
            assertThat(file.read(buffer, 500)).isZero();
        }

        assertThat(contents(route, buffer)).containsExactly(9, 4, 5, 9);
    }

    @Test
    void aPointerCountsFromItsPositionAndEndsAtItsLimit() throws IOException {
        try (DirectFile file = open(Route.HOST);
                IntPointer numbers = new IntPointer(10, 20, 30)) {
            file.write(numbers.position(1), 8, 0);
            assertThatThrownBy(() -> file.read(numbers, 9, 0)).isInstanceOf(IndexOutOfBoundsException.class);
            file.read(numbers.position(0), 4, 4);

            assertThat(numbers.get(0)).isEqualTo(30);
            assertThat(file.size()).isEqualTo(8);
        }
    }

    @Test
    void misuseIsAnException() throws IOException {
        MemorySegment buffer = arena.allocate(1);
        assertThatThrownBy(() -> DirectFile.open(path)).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> DirectFile.open(path, CREATE, APPEND)).hasMessageContaining("APPEND");

        DirectFile file = DirectFile.open(Files.createFile(path));
        assertThatThrownBy(() -> file.write(buffer, 0)).isInstanceOf(NonWritableChannelException.class);
        assertThatThrownBy(() -> file.read(buffer, -1)).hasMessageContaining("-1");
        assertThatThrownBy(() -> file.read(new Pointer(), 1, 0)).isInstanceOf(NullPointerException.class);
        file.close();
        file.close();
        assertThatThrownBy(() -> file.read(buffer, 0)).isInstanceOf(ClosedChannelException.class);
    }

    @Test
    void aWriteComesAfterEarlierWorkOnTheDefaultStream() throws IOException {
        MemorySegment device = holding(Route.DEVICE, new byte[LARGE]);
        byte[] sevens = new byte[LARGE];
        Arrays.fill(sevens, (byte) 7);

        try (DirectFile file = open(Route.DEVICE)) {
            // These return at once, and queue up on the device.
            for (int value = 200; value >= 7; value--) {
                assertThat(cudart.cudaMemset(device, value, LARGE)).isZero();
            }
            file.write(device, 0);
        }

        assertThat(path).hasBinaryContent(sevens);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anErrorOfTheFileSystemIsNamed() {
        Errno.set(28);

        assertThatThrownBy(() -> CuFileHandle.checked("cuFileWrite", -1))
                .hasMessage("cuFileWrite failed: No space left on device (errno 28)");
    }
}

package dev.gatun.zlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.zlib.global.zlib;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the bindings against the JDK's own implementation of the same formats. */
class ZlibTest {
    private static final byte[] TEXT = "Gatún is a lake. ".repeat(500).getBytes(UTF_8);

    @Test
    void loadsTheBundledLibraryAndNotTheSystems() {
        assertThat(zlib.zlibVersion()).isEqualTo(zlib.ZLIB_VERSION);
    }

    @Test
    void aChecksumWithItsTopBitSetStaysPositive() {
        byte[] digits = "123456789".getBytes(UTF_8);
        CRC32 expected = new CRC32();
        expected.update(digits);

        assertThat(zlib.crc32(0, digits, digits.length))
                .isEqualTo(expected.getValue())
                .isGreaterThan(Integer.MAX_VALUE);
    }

    @Test
    void compressesArrays() throws IOException {
        long[] size = {zlib.compressBound(TEXT.length)};
        byte[] packed = new byte[(int) size[0]];

        assertThat(zlib.compress(packed, size, TEXT, TEXT.length)).isEqualTo(zlib.Z_OK);

        assertThat(size[0]).isLessThan(TEXT.length / 10);
        assertThat(inflate(packed, (int) size[0])).isEqualTo(TEXT);
    }

    @Test
    void deflatesAStream() throws IOException {
        try (PointerScope scope = new PointerScope()) {
            z_stream stream = new z_stream();
            assertThat(zlib.deflateInit(stream, zlib.Z_BEST_COMPRESSION)).isEqualTo(zlib.Z_OK);
            BytePointer output = connect(stream, TEXT);

            assertThat(zlib.deflate(stream, zlib.Z_FINISH)).isEqualTo(zlib.Z_STREAM_END);

            byte[] packed = new byte[(int) stream.total_out()];
            output.get(packed);
            assertThat(zlib.deflateEnd(stream)).isEqualTo(zlib.Z_OK);
            assertThat(inflate(packed, packed.length)).isEqualTo(TEXT);
        }
    }

    @Test
    void inflatesAStream() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(TEXT);
        }
        try (PointerScope scope = new PointerScope()) {
            z_stream stream = new z_stream();
            assertThat(zlib.inflateInit(stream)).isEqualTo(zlib.Z_OK);
            BytePointer output = connect(stream, packed.toByteArray());

            assertThat(zlib.inflate(stream, zlib.Z_FINISH)).isEqualTo(zlib.Z_STREAM_END);

            byte[] unpacked = new byte[(int) stream.total_out()];
            output.get(unpacked);
            assertThat(zlib.inflateEnd(stream)).isEqualTo(zlib.Z_OK);
            assertThat(unpacked).isEqualTo(TEXT);
        }
    }

    @Test
    void reportsCorruptInput() {
        int status = zlib.uncompress(new byte[100], new long[] {100}, TEXT, TEXT.length);

        assertThat(status).isEqualTo(zlib.Z_DATA_ERROR);
        assertThat(zlib.zError(status)).isEqualTo("data error");
    }

    @Test
    void writesAGzipFile(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("lake.gz");
        gzFile_s file = zlib.gzopen(path.toString(), "wb");
        zlib.gzputs(file, "Lake ");
        zlib.gzprintf(file, "[%s]", "Gatún");
        assertThat(zlib.gzclose(file)).isEqualTo(zlib.Z_OK);

        try (InputStream in = new GZIPInputStream(Files.newInputStream(path))) {
            assertThat(in.readAllBytes()).asString(UTF_8).isEqualTo("Lake [Gatún]");
        }
    }

    private static BytePointer connect(z_stream stream, byte[] input) {
        BytePointer output = new BytePointer(TEXT.length);
        stream.next_in(new BytePointer(input));
        stream.avail_in(input.length);
        stream.next_out(output);
        stream.avail_out(TEXT.length);
        return output;
    }

    private static byte[] inflate(byte[] packed, int size) throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed, 0, size))) {
            return in.readAllBytes();
        }
    }
}

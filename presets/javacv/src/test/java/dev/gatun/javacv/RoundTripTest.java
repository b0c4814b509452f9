package dev.gatun.javacv;

import static org.assertj.core.api.Assertions.*;

import dev.gatun.ffmpeg.avcodec.AVPacket;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final List<Integer> ALL = IntStream.range(0, 50).boxed().toList();

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"año.mkv", "clip.mp4"})
    void everyPictureAndSampleIsKept(String name) throws IOException {
        List<Integer> numbers = new ArrayList<>();
        List<Long> times = new ArrayList<>();
        List<Integer> samples = new ArrayList<>();
        try (FFmpegFrameGrabber grabber =
                new FFmpegFrameGrabber(Clip.write(temp.resolve(name), 50, 1).toFile())) {
            grabber.start();
            assertThat(List.of(grabber.getImageWidth(), grabber.getSampleRate(), grabber.getLengthInFrames()))
                    .containsExactly(Clip.WIDTH, Clip.RATE, 50);
            for (Frame frame = grabber.grab(); frame != null; frame = grabber.grab()) {
                if (frame.image != null) {
                    numbers.add(Clip.numberOf(frame));
                    times.add(frame.timestamp);
                }
                while (frame.samples != null && frame.samples[0].hasRemaining()) {
                    samples.add((int) ((ShortBuffer) frame.samples[0]).get());
                }
            }
        }

        assertThat(numbers).isEqualTo(ALL);
        assertThat(times).isEqualTo(ALL.stream().map(number -> 40_000L * number).toList());
        assertThat(samples)
                .isEqualTo(IntStream.range(0, 50 * Clip.SAMPLES).boxed().toList());
    }

    @Test
    void resamplingLosesNothingAtTheEnd() throws IOException {
        int count = 0;
        try (FFmpegFrameGrabber grabber = new FFmpegFrameGrabber(
                Clip.write(temp.resolve("clip.mkv"), 50, 1).toFile())) {
            grabber.setSampleRate(44_100);
            grabber.setAudioChannels(2);
            grabber.setSampleMode(FrameGrabber.SampleMode.FLOAT);
            grabber.start();
            for (Frame frame = grabber.grabSamples(); frame != null; frame = grabber.grabSamples()) {
                count += ((FloatBuffer) frame.samples[0]).remaining();
            }
        }

        assertThat(count).isEqualTo(2 * 2 * 44_100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clip.mkv", "clip.mp4"})
    void aSeekFindsItsPictureBackwardsAndForwards(String name) throws IOException {
        try (FFmpegFrameGrabber grabber =
                new FFmpegFrameGrabber(Clip.write(temp.resolve(name), 50, 1).toFile())) {
            grabber.start();
            for (int number : new int[] {37, 3, 49, 0, 12, 11}) {
                grabber.setVideoFrameNumber(number);
                assertThat(Clip.numberOf(grabber.grabImage())).isEqualTo(number).isEqualTo(grabber.getFrameNumber());
                grabber.setVideoTimestamp(40_000L * number + 30_000);
                assertThat(Clip.numberOf(grabber.grabImage())).isEqualTo(number);
                grabber.setFrameNumber(number);
                assertThat(Clip.numberOf(grabber.grabImage())).isEqualTo(number);
            }
            grabber.setTimestamp(9_000_000);
            assertThat(grabber.grab()).isNull();
        }
    }

    @Test
    void streamsServeForAFormatThatMustSeek() throws IOException {
        SeekableByteArrayOutputStream memory = new SeekableByteArrayOutputStream();
        FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(memory, Clip.WIDTH, Clip.HEIGHT, 1);
        recorder.setFormat("mp4");
        Clip.record(recorder, 50);
        Path file = Files.write(temp.resolve("clip"), memory.toByteArray());

        assertThat(Clip.numbersIn(new FFmpegFrameGrabber(new ByteArrayInputStream(memory.toByteArray()))))
                .isEqualTo(ALL);
        assertThat(Clip.numbersIn(new FFmpegFrameGrabber(new FileInputStream(file.toFile()))))
                .isEqualTo(ALL);
        assertThat(Clip.numbersIn(
                        new FFmpegFrameGrabber(Files.newInputStream(Clip.write(temp.resolve("live.mkv"), 50, 0)), 0)))
                .isEqualTo(ALL);
    }

    @Test
    void packetsAreCopiedToAnotherFormat() throws IOException {
        Path copy = temp.resolve("copy.mp4");
        try (FFmpegFrameGrabber grabber = new FFmpegFrameGrabber(
                        Clip.write(temp.resolve("clip.mov"), 50, 0).toFile());
                FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(copy.toFile(), Clip.WIDTH, Clip.HEIGHT)) {
            grabber.start();
            recorder.start(grabber.getFormatContext());
            for (AVPacket packet = grabber.grabPacket(); packet != null; packet = grabber.grabPacket()) {
                recorder.recordPacket(packet);
            }
        }

        assertThat(Clip.numbersIn(new FFmpegFrameGrabber(copy.toFile()))).isEqualTo(ALL);
    }

    @Test
    void badInputGivesFfmpegsMessage() throws IOException {
        FFmpegFrameRecorder recorder =
                new FFmpegFrameRecorder(temp.resolve("fast.mp4").toFile(), Clip.WIDTH, Clip.HEIGHT);
        recorder.setOption("movflags", "faststart");
        Clip.record(recorder, 50);
        Map<Path, String> messages = Map.of(
                temp.resolve("none.mp4"),
                "No such file",
                cut(Clip.write(temp.resolve("clip.mp4"), 50, 0)),
                "Invalid data",
                cut(temp.resolve("fast.mp4")),
                "Invalid data");

        messages.forEach(
                (file, message) -> assertThatThrownBy(() -> Clip.numbersIn(new FFmpegFrameGrabber(file.toFile())))
                        .isInstanceOf(FrameGrabber.Exception.class)
                        .hasMessageContainingAll(file.toString(), message));
    }

    private static Path cut(Path file) throws IOException {
        return Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) * 3 / 4));
    }

    @Test
    void aStreamsOwnFailureIsTheCause() {
        IOException full = new IOException("the disk is full");
        FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(
                new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        throw full;
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) throws IOException {
                        throw full;
                    }
                },
                Clip.WIDTH,
                Clip.HEIGHT);
        recorder.setFormat("matroska");
        recorder.setVideoCodecName("mpeg4");

        assertThatThrownBy(() -> Clip.record(recorder, 5))
                .isInstanceOf(FrameRecorder.Exception.class)
                .hasCause(full);
    }

    @Test
    void aScopeOfTheCallersEndsNothing() throws IOException {
        try (FFmpegFrameGrabber grabber = new FFmpegFrameGrabber(
                Clip.write(temp.resolve("clip.mkv"), 5, 1).toFile())) {
            try (PointerScope scope = new PointerScope()) {
                grabber.start();
                grabber.grabImage();
            }
            assertThat(Clip.numberOf(grabber.grabImage())).isEqualTo(1);
        }
    }

    @Test
    void memoryStaysFlatWithNothingClosed() throws IOException {
        long early = 0;
        try (FFmpegFrameGrabber grabber = new FFmpegFrameGrabber(
                        Clip.write(temp.resolve("long.mkv"), 5000, 1).toFile());
                FFmpegFrameRecorder recorder =
                        new FFmpegFrameRecorder(temp.resolve("copy.mp4").toFile(), 320, 240, 2)) {
            grabber.setImageWidth(640);
            grabber.setImageHeight(480);
            grabber.start();
            recorder.start();
            for (Frame frame = grabber.grab(); frame != null; frame = grabber.grab()) {
                recorder.record(frame);
                early = grabber.getFrameNumber() <= 1000 ? Pointer.physicalBytes() : early;
            }
            assertThat(recorder.getFrameNumber()).isEqualTo(5000);
            assertThat(Pointer.physicalBytes() - early).isLessThan(48L << 20);
        }
    }
}

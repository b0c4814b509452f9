package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avcodec.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.indexer.UByteIndexer;

/** A generated video of 25 pictures a second. Each is one shade, which tells its number, and the sound counts its samples. */
final class Clip {
    static final int WIDTH = 100;
    static final int HEIGHT = 60;
    static final int RATE = 8000;
    static final int SAMPLES = RATE / 25;

    private Clip() {}

    static Frame picture(int number) {
        Frame frame = new Frame(WIDTH, HEIGHT, Frame.DEPTH_UBYTE, 3);
        ByteBuffer pixels = (ByteBuffer) frame.image[0];
        for (int i = 0; i < pixels.capacity(); i++) {
            pixels.put(i, (byte) (20 + number % 50 * 4));
        }
        return frame;
    }

    static int numberOf(Frame frame) {
        return Math.round((frame.<UByteIndexer>createIndexer().get(HEIGHT / 2, WIDTH / 2, 1) - 20) / 4f);
    }

    static void record(FFmpegFrameRecorder recorder, int pictures) throws IOException {
        recorder.setFrameRate(25);
        recorder.setSampleRate(RATE);
        recorder.setGopSize(12);
        recorder.setVideoQuality(1);
        try (recorder) {
            recorder.start();
            for (int number = 0; number < pictures; number++) {
                recorder.record(picture(number));
                short[] samples = new short[SAMPLES];
                for (int i = 0; i < SAMPLES; i++) {
                    samples[i] = (short) (number * SAMPLES + i);
                }
                if (recorder.getAudioChannels() > 0) {
                    recorder.recordSamples(ShortBuffer.wrap(samples));
                }
            }
        }
    }

    /** Its codec holds pictures back, and its sound is without loss. */
    static Path write(Path file, int pictures, int channels) throws IOException {
        FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(file.toFile(), WIDTH, HEIGHT, channels);
        recorder.setVideoCodec(AV_CODEC_ID_MPEG4);
        recorder.setMaxBFrames(2);
        recorder.setAudioCodec(AV_CODEC_ID_FLAC);
        record(recorder, pictures);
        return file;
    }

    /** Returns the numbers of all the pictures, and closes the grabber. */
    static List<Integer> numbersIn(FFmpegFrameGrabber grabber) throws IOException {
        List<Integer> numbers = new ArrayList<>();
        try (grabber) {
            grabber.start();
            for (Frame frame = grabber.grabImage(); frame != null; frame = grabber.grabImage()) {
                numbers.add(numberOf(frame));
            }
        }
        return numbers;
    }
}

package dev.gatun.benchmarks.libraries;

import dev.gatun.javacv.FFmpegFrameGrabber;
import dev.gatun.javacv.FFmpegFrameRecorder;
import dev.gatun.javacv.Frame;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Grabs a picture of 64x64 as BGR at each step. With a third argument, it also records it as MPEG-4. */
public final class GatunVideo {
    private GatunVideo() {}

    public static void main(String[] arguments) throws IOException {
        try (FFmpegFrameGrabber grabber = new FFmpegFrameGrabber(arguments[1]);
                FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(OutputStream.nullOutputStream(), 64, 64)) {
            grabber.setVideoOption("threads", "1");
            grabber.start();
            recorder.setFormat("m4v");
            recorder.setVideoOption("threads", "1");
            recorder.start();
            Job.run(arguments, () -> {
                try {
                    Frame frame = grabber.grabImage();
                    if (frame == null) {
                        grabber.restart();
                        frame = Objects.requireNonNull(grabber.grabImage());
                    }
                    if (arguments.length > 2) {
                        recorder.record(frame);
                    }
                    return ((ByteBuffer) frame.image[0]).get(frame.imageStride * 9 + 30) & 0xff;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }
}

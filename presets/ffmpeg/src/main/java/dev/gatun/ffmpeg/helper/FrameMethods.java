package dev.gatun.ffmpeg.helper;

import dev.gatun.ffmpeg.avutil.AVFrame;
import java.awt.image.BufferedImage;

/** The methods of {@link AVFrame} that are written in Java. */
public interface FrameMethods {
    /** Copies a video frame of any pixel format in main memory. The image has alpha if the format has. */
    default BufferedImage toBufferedImage() {
        return Images.toBufferedImage((AVFrame) this);
    }
}

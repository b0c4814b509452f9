package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import java.nio.Buffer;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.bytedeco.javacpp.indexer.Indexable;
import org.bytedeco.javacpp.indexer.Indexer;

/**
 * A picture, or some samples of sound. A grabber, a filter and a converter use their frame and its memory again in their next call, so
 * {@link #clone} one that must last. Nothing needs closing.
 */
@SuppressWarnings("NullAway") // A frame has a picture or samples, and programs test which.
public class Frame implements AutoCloseable, Cloneable, Indexable {
    public static final int DEPTH_BYTE = -8;
    public static final int DEPTH_UBYTE = 8;
    public static final int DEPTH_SHORT = -16;
    public static final int DEPTH_USHORT = 16;
    public static final int DEPTH_INT = -32;
    public static final int DEPTH_LONG = -64;
    public static final int DEPTH_FLOAT = 32;
    public static final int DEPTH_DOUBLE = 64;

    public enum Type {
        VIDEO,
        AUDIO,
        DATA,
        SUBTITLE,
        ATTACHMENT
    }

    public boolean keyFrame;
    public char pictType = '?';
    public int imageWidth;
    public int imageHeight;
    public int imageDepth;
    public int imageChannels;

    /** The elements from one row to the next. */
    public int imageStride;

    /** One buffer, or null if this is no picture. */
    public Buffer[] image;

    public int sampleRate;
    public int audioChannels;

    /** One buffer with the channels interleaved, or one for each. It is null if this is no sound. */
    public Buffer[] samples;

    public int streamIndex = -1;
    public Type type;

    /** What the frame was made from, such as a {@code Mat} or an {@code AVFrame}. */
    public Object opaque;

    /** In microseconds. */
    public long timestamp;

    /** Set where the number of channels would mislead. */
    int pixelFormat = AV_PIX_FMT_NONE;

    public Frame() {}

    /** Makes a black picture, whose rows start at multiples of 8 bytes. */
    public Frame(int width, int height, int depth, int channels) {
        this(width, height, depth, channels, ((width * channels * pixelSize(depth) + 7) & ~7) / pixelSize(depth));
    }

    public Frame(int width, int height, int depth, int channels, int stride) {
        setImage(
                width,
                height,
                depth,
                channels,
                stride,
                Buffers.view(Buffers.allocate(Math.multiplyExact(height, stride * pixelSize(depth))), depth));
    }

    /** Returns the bytes of one channel of a pixel. */
    public static int pixelSize(int depth) {
        return Math.abs(depth) / Byte.SIZE;
    }

    final void setImage(int width, int height, int depth, int channels, int stride, Buffer pixels) {
        imageWidth = width;
        imageHeight = height;
        imageDepth = depth;
        imageChannels = channels;
        imageStride = stride;
        image = new Buffer[] {pixels};
        type = Type.VIDEO;
    }

    /** Makes it neither a picture nor sound. */
    final void clear() {
        imageWidth = imageHeight = imageDepth = imageChannels = imageStride = sampleRate = audioChannels = 0;
        image = samples = null;
        opaque = type = null;
        keyFrame = false;
        pixelFormat = AV_PIX_FMT_NONE;
    }

    public EnumSet<Type> getTypes() {
        EnumSet<Type> types = EnumSet.noneOf(Type.class);
        if (image != null) {
            types.add(Type.VIDEO);
        }
        if (samples != null) {
            types.add(Type.AUDIO);
        }
        return types;
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The caller names the type.
    public <I extends Indexer> I createIndexer() {
        return createIndexer(true);
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <I extends Indexer> I createIndexer(boolean direct) {
        return (I) Buffers.typeOf(imageDepth)
                .indexer(
                        Buffers.startOf(image[0]),
                        new long[] {imageHeight, imageWidth, imageChannels},
                        new long[] {imageStride, imageChannels, 1},
                        direct)
                .indexable(this);
    }

    /** Returns a copy with memory of its own. */
    @Override
    public Frame clone() {
        try {
            Frame copy = (Frame) super.clone();
            copy.image =
                    image == null ? null : Stream.of(image).map(Buffers::copy).toArray(Buffer[]::new);
            copy.samples = samples == null
                    ? null
                    : Stream.of(samples).map(Buffers::copy).toArray(Buffer[]::new);
            copy.opaque = null;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Does nothing, since the collector frees a frame. */
    @Override
    public void close() {}
}

package dev.gatun.javacv;

import static dev.gatun.ffmpeg.global.avutil.*;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies between a {@link Frame} of bytes and a {@code BufferedImage}. */
public class Java2DFrameConverter extends FrameConverter<BufferedImage> {
    public Java2DFrameConverter() {}

    /** An image of ints gives the bytes A, R, G and B, and one of bytes gives those. Any other kind gives BGR. */
    @Override
    public @Nullable Frame convert(@Nullable BufferedImage image) {
        if (image == null) {
            return null;
        }
        int format = switch (image.getType()) {
            case BufferedImage.TYPE_BYTE_GRAY -> AV_PIX_FMT_GRAY8;
            case BufferedImage.TYPE_4BYTE_ABGR -> AV_PIX_FMT_ABGR;
            case BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB -> AV_PIX_FMT_ARGB;
            default -> AV_PIX_FMT_BGR24;
        };
        int width = image.getWidth();
        int channels = format == AV_PIX_FMT_GRAY8 ? 1 : format == AV_PIX_FMT_BGR24 ? 3 : 4;
        Frame frame = new Frame(width, image.getHeight(), Frame.DEPTH_UBYTE, channels);
        frame.pixelFormat = format;
        ByteBuffer pixels = ((ByteBuffer) frame.image[0]).duplicate().order(ByteOrder.BIG_ENDIAN);
        byte[] stored = image.getType() == typeOf(channels) ? bytesOf(image, channels) : null;
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            pixels.position(y * frame.imageStride);
            if (stored != null) {
                pixels.put(stored, y * width * channels, width * channels);
                continue;
            }
            // Grey is read as it is stored, since getRGB would apply a gamma.
            for (int pixel : channels == 1
                    ? image.getRaster().getSamples(0, y, width, 1, 0, row)
                    : image.getRGB(0, y, width, 1, row, 0, width)) {
                switch (format) {
                    case AV_PIX_FMT_ARGB -> pixels.putInt(pixel);
                    case AV_PIX_FMT_ABGR ->
                        pixels.put((byte) (pixel >> 24))
                                .put((byte) pixel)
                                .put((byte) (pixel >> 8))
                                .put((byte) (pixel >> 16));
                    case AV_PIX_FMT_BGR24 ->
                        pixels.put((byte) pixel).put((byte) (pixel >> 8)).put((byte) (pixel >> 16));
                    default -> pixels.put((byte) pixel);
                }
            }
        }
        return frame;
    }

    private static int typeOf(int channels) {
        return channels == 1
                ? BufferedImage.TYPE_BYTE_GRAY
                : channels == 3 ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_4BYTE_ABGR;
    }

    /** Returns null for a part of a larger image. */
    private static byte @Nullable [] bytesOf(BufferedImage image, int channels) {
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        return bytes.length == image.getWidth() * image.getHeight() * channels ? bytes : null;
    }

    /** Takes a frame that is grey, BGR or ABGR, or that came from a grabber, a filter or this. */
    @Override
    public @Nullable BufferedImage convert(@Nullable Frame frame) {
        if (frame == null || frame.image == null) {
            return null;
        }
        if (frame.pixelFormat != AV_PIX_FMT_NONE
                && !List.of(AV_PIX_FMT_GRAY8, AV_PIX_FMT_BGR24, AV_PIX_FMT_ABGR).contains(frame.pixelFormat)) {
            try (Pictures pictures = new Pictures()) {
                return pictures.viewOf(frame, frame.pixelFormat).toBufferedImage();
            }
        }
        int row = frame.imageWidth * frame.imageChannels;
        if (!(frame.image[0] instanceof ByteBuffer pixels) || frame.imageChannels == 2 || frame.imageChannels > 4) {
            throw new IllegalArgumentException("A BufferedImage takes 1, 3 or 4 channels of bytes, and this frame has "
                    + frame.imageChannels + " of depth " + frame.imageDepth);
        }
        BufferedImage image = new BufferedImage(frame.imageWidth, frame.imageHeight, typeOf(frame.imageChannels));
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        ByteBuffer whole = pixels.duplicate().clear();
        for (int y = 0; y < frame.imageHeight; y++) {
            whole.get(y * frame.imageStride, bytes, y * row, row);
        }
        return image;
    }

    public @Nullable Frame getFrame(@Nullable BufferedImage image) {
        return convert(image);
    }

    public @Nullable BufferedImage getBufferedImage(@Nullable Frame frame) {
        return convert(frame);
    }

    public static BufferedImage cloneBufferedImage(BufferedImage image) {
        return new BufferedImage(
                image.getColorModel(),
                image.copyData(image.getRaster().createCompatibleWritableRaster()),
                image.isAlphaPremultiplied(),
                null);
    }
}

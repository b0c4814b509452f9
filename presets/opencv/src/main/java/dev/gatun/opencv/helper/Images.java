package dev.gatun.opencv.helper;

import static dev.gatun.opencv.global.opencv_core.*;

import dev.gatun.opencv.opencv_core.Mat;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/** All that needs the module java.desktop, so that other programs run without it. */
final class Images {
    private Images() {}

    static BufferedImage toBufferedImage(Mat mat) {
        int channels = mat.channels();
        if (mat.empty() || mat.dims() != 2 || mat.depth() != CV_8U || channels == 2 || channels > 4) {
            throw new IllegalArgumentException("A BufferedImage takes a CV_8UC1, CV_8UC3 or CV_8UC4 image, and this is "
                    + (mat.empty() ? "empty" : "a " + typeToString(mat.type()) + " of " + mat.dims() + " dimensions"));
        }
        int type = channels == 1
                ? BufferedImage.TYPE_BYTE_GRAY
                : channels == 3 ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_4BYTE_ABGR;
        BufferedImage image = new BufferedImage(mat.cols(), mat.rows(), type);
        byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int rowBytes = mat.cols() * channels;
        for (int y = 0; y < mat.rows(); y++) {
            mat.ptr(y).get(bytes, y * rowBytes, rowBytes);
        }
        for (int at = 0; channels == 4 && at < bytes.length; at += 4) {
            byte alpha = bytes[at + 3];
            System.arraycopy(bytes, at, bytes, at + 1, 3);
            bytes[at] = alpha;
        }
        return image;
    }

    static Mat toMat(BufferedImage image) {
        int width = image.getWidth();
        int channels = image.getType() == BufferedImage.TYPE_BYTE_GRAY
                ? 1
                : image.getColorModel().hasAlpha() ? 4 : 3;
        Mat mat = new Mat(image.getHeight(), width, CV_8UC(channels));
        int[] pixels = new int[width];
        byte[] row = new byte[width * channels];
        for (int y = 0; y < image.getHeight(); y++) {
            // Grey is read as it is stored, since getRGB would apply a gamma.
            if (channels == 1) {
                image.getRaster().getSamples(0, y, width, 1, 0, pixels);
            } else {
                image.getRGB(0, y, width, 1, pixels, 0, width);
            }
            for (int at = 0; at < row.length; at++) {
                row[at] = (byte) (pixels[at / channels] >> (8 * (at % channels)));
            }
            mat.ptr(y).put(row);
        }
        return mat;
    }
}

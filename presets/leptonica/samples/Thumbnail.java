import static dev.gatun.leptonica.global.leptonica.*;

import dev.gatun.leptonica.PIX;

/** Reads the image that the first argument names, and writes it 200 pixels wide to the second. */
public class Thumbnail {
    public static void main(String[] args) {
        try (PIX image = pixRead(args[0])) {
            if (image == null) {
                throw new IllegalArgumentException("Cannot read " + args[0]);
            }
            PIX small = pixScaleToSize(image, 200, 0);
            pixWrite(args[1], small, IFF_PNG);
            pixDestroy(small);
        }
    }
}

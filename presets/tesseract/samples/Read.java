import static dev.gatun.leptonica.global.leptonica.pixRead;

import dev.gatun.leptonica.PIX;
import dev.gatun.tesseract.TessBaseAPI;

/** Prints the text of an image. The arguments are the folder that holds eng.traineddata, and the image. */
public class Read {
    public static void main(String[] args) {
        try (TessBaseAPI api = new TessBaseAPI(); PIX image = pixRead(args[1])) {
            if (api.Init(args[0], "eng") != 0 || image == null) {
                throw new IllegalArgumentException("Cannot load the data or the image");
            }
            api.SetImage(image);
            System.out.print(api.GetUTF8Text());
        }
    }
}

import static dev.gatun.opencv.global.opencv_highgui.*;
import static dev.gatun.opencv.global.opencv_imgcodecs.imread;

/** Shows an image until a key is pressed. */
public class Show {
    public static void main(String[] args) {
        imshow(args[0], imread(args[0]));
        waitKey();
        destroyAllWindows();
    }
}

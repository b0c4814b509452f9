import static dev.gatun.opencv.global.opencv_core.*;
import static dev.gatun.opencv.global.opencv_imgcodecs.*;
import static dev.gatun.opencv.global.opencv_imgproc.*;

import dev.gatun.opencv.opencv_core.*;

/** Finds the shapes in the picture that the argument names, or in one that it draws. */
public class Shapes {
    public static void main(String[] args) {
        Mat image = args.length > 0 ? imread(args[0]) : new Mat(100, 200, CV_8UC3, Scalar.BLACK);
        if (args.length == 0) {
            rectangle(image, new Rect(20, 30, 60, 40), Scalar.YELLOW, FILLED);
        }

        Mat grey = new Mat();
        cvtColor(image, grey, COLOR_BGR2GRAY);
        threshold(grey, grey, 0, 255, THRESH_OTSU);
        MatVector contours = new MatVector();
        findContours(grey, contours, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
        for (Mat contour : contours) {
            Rect box = boundingRect(contour);
            System.out.println(box.width() + "x" + box.height() + " at " + box.x() + "," + box.y());
        }
    }
}

import static opencv.global.opencv.*;

import opencv.*;

public class Check {
    public static void main(String[] args) {
        Mat image = new Mat(64, 64, CV_8UC3, new Scalar(10, 20, 30));
        rectangle(image, new IntRect(8, 8, 16, 10), new Scalar(100, 150, 200), FILLED);
        rectangle(image, new IntRect(40, 30, 6, 20), new Scalar(100, 150, 200), FILLED);

        Mat blurred = new Mat();
        blur(image, blurred, new IntSize(3, 3));
        Mat3b pixels = new Mat3b(blurred);
        for (int column : new int[] {6, 7, 8, 9}) {
            Vec3b pixel = pixels.apply(12, column);
            System.out.println(column + ": " + (pixel.get(0) & 255) + " " + (pixel.get(1) & 255) + " " + (pixel.get(2) & 255));
        }

        Scalar total = sum(image);
        System.out.println("sum " + total.get(0) + " " + total.get(1) + " " + total.get(2));

        Mat grey = new Mat();
        cvtColor(image, grey, COLOR_BGR2GRAY);
        threshold(grey, grey, 100, 255, THRESH_BINARY);
        MatVector contours = new MatVector();
        findContours(grey, contours, RETR_EXTERNAL, CHAIN_APPROX_SIMPLE);
        System.gc();
        for (Mat contour : contours) {
            IntRect box = boundingRect(contour);
            System.out.println("contour at " + box.x() + "," + box.y() + " of " + box.width() + "x" + box.height());
        }

        UByteVector png = new UByteVector();
        imencode(".png", blurred, png);
        System.out.println("after PNG, differs by " + norm(imdecode(png, IMREAD_COLOR), blurred));
    }
}

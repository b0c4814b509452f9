import static dev.gatun.opencv.global.opencv_imgcodecs.imread;

import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_img_hash.PHash;

/** Prints in how many of 64 bits the perceptual hashes of two images differ. */
public class Similar {
    public static void main(String[] args) {
        PHash hasher = PHash.create();
        Mat[] hashes = {new Mat(), new Mat()};
        hasher.compute(imread(args[0]), hashes[0]);
        hasher.compute(imread(args[1]), hashes[1]);
        System.out.println((int) hasher.compare(hashes[0], hashes[1]));
    }
}

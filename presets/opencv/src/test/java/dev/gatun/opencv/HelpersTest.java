package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.javacpp.indexer.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpersTest {
    @ParameterizedTest
    @ValueSource(ints = {CV_8U, CV_8S, CV_16U, CV_16S, CV_16F, CV_32S, CV_32F, CV_64F})
    void anIndexerOfARegionWritesToTheWhole(int depth) {
        Mat whole = new Mat(6, 8, CV_MAKETYPE(depth, 2), Scalar.ZERO);
        Indexer region = new Mat(whole, new Rect(5, 3, 3, 3)).createIndexer();
        region.putDouble(new long[] {2, 2, 1}, 7);

        Indexer all = whole.createIndexer();
        assertThat(region.sizes()).containsExactly(3, 3, 2);
        assertThat(all.getDouble(5, 7, 1)).isEqualTo(7);
        assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> region.getDouble(3, 0, 0));
    }

    @Test
    void aCopyingIndexerWritesBackOnRelease() {
        Mat mat = new Mat(2, 2, CV_32F, Scalar.ONE);
        try (FloatIndexer copy = mat.createIndexer(false)) {
            copy.put(1, 1, 5);
            assertThat(sum(mat).get(0)).isEqualTo(4);
        }
        assertThat(sum(mat).get(0)).isEqualTo(8);
    }

    @Test
    void indexersAndBuffersKeepThePixels() throws InterruptedException {
        // So large that freeing it would unmap it.
        Mat mat = new Mat(8000, 8000, CV_8U, new Scalar(9));
        UByteIndexer indexer = mat.createIndexer();
        mat.close();
        FloatIndexer floats = new Mat(4000, 4000, CV_32F, new Scalar(8)).createIndexer();
        ByteBuffer buffer = new Mat(8000, 8000, CV_8U, new Scalar(7)).createBuffer();
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(50);
        }

        assertThat(indexer.get(7999, 7999)).isEqualTo(9);
        assertThat(floats.get(3999, 3999)).isEqualTo(8);
        assertThat(buffer.get(buffer.limit() - 1)).isEqualTo((byte) 7);
    }

    @Test
    void coloursOutlastAScope() {
        try (PointerScope scope = new PointerScope()) {
            assertThat(Scalar.YELLOW.get(0)).isZero();
        }
        assertThat(norm(Scalar.YELLOW, RGB(255, 255, 0))).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {CV_8UC1, CV_8UC3, CV_8UC4})
    void aRegionGoesToAnImageAndBack(int type) {
        Mat whole = new Mat(20, 30, type);
        randu(whole, Scalar.ZERO, Scalar.all(255));
        Mat region = new Mat(whole, new Rect(3, 4, 11, 7));

        assertThat(norm(toMat(region.toBufferedImage()), region)).isZero();
    }

    @Test
    void redIsRedOnBothSides() {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x80ff0000);

        assertThat(norm(mean(toMat(image)), new Scalar(0, 0, 255, 128))).isZero();
        assertThat(toMat(image).toBufferedImage().getRGB(0, 0)).isEqualTo(0x80ff0000);
        assertThat(new Mat(1, 1, CV_8UC3, Scalar.RED).toBufferedImage().getRGB(0, 0))
                .isEqualTo(0xffff0000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Mat(1, 1, CV_32F).toBufferedImage())
                .withMessageContaining("CV_32FC1");
    }

    @Test
    void javaCppsLoaderKnowsTheClasses() {
        Loader.load(dev.gatun.opencv.global.opencv_imgproc.class);
        Loader.load(Mat.class);

        assertThat(Loader.sizeof(Point3d.class)).isEqualTo(24);
    }
}

package dev.gatun.opencv;

import static dev.gatun.opencv.global.opencv_core.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.*;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.ShortPointer;
import org.junit.jupiter.api.Test;

/** What a program for JavaCPP's preset writes either means the same here, or does not compile. */
class IdiomsTest {
    @Test
    void noConstructorTakesWhatJavaCppReadsDifferently() {
        assertThat(List.<List<Class<?>>>of(
                        List.of(Scalar.class),
                        List.of(Point.class),
                        List.of(Point2f.class),
                        List.of(Point3d.class, boolean.class),
                        List.of(short[].class),
                        List.of(byte[].class, boolean.class),
                        List.of(int.class, int.class, int.class, double.class)))
                .noneMatch(arguments -> takes(Mat.class, arguments));
        assertThat(takes(Mat.class, List.of(byte[].class))).isTrue();
        assertThat(takes(Point2f.class, List.of(float.class))).isFalse();
    }

    private static boolean takes(Class<?> type, List<Class<?>> arguments) {
        return List.of(type.getConstructors()).stream()
                .map(Constructor::getParameterTypes)
                .anyMatch(parameters -> parameters.length == arguments.size()
                        && IntStream.range(0, parameters.length)
                                .allMatch(i -> parameters[i].isAssignableFrom(arguments.get(i))));
    }

    @Test
    void theManualsSpellingsGiveJavaCppsMatrices() {
        assertThat(shape(new Mat(new Scalar[] {Scalar.RED}, true))).containsExactly(1, 1, CV_64FC4);
        assertThat(shape(new Mat(new Point[] {new Point(1, 2)}, true))).containsExactly(1, 1, CV_32SC2);
        assertThat(shape(new Mat(2, 1, CV_16U, new ShortPointer(new short[] {1, 2}))))
                .containsExactly(2, 1, CV_16U);
        assertThat(shape(new Mat(new int[] {3, 4, 0, 5}))).containsExactly(4, 1, CV_32S);
    }

    private static List<Integer> shape(Mat matrix) {
        return List.of(matrix.rows(), matrix.cols(), matrix.type());
    }

    @Test
    void onlyASmallMatrixPrintsItsElements() {
        assertThat(new Mat(1080, 1920, CV_8UC3)).hasToString("Mat[1080 x 1920, CV_8UC3]");
        assertThat(new Mat(new int[] {1, 2}).t().asMat()).hasToString("[1, 2]");
        assertThat(dump(new Mat(1, 2000, CV_8U, new Scalar(7)))).hasSizeGreaterThan(2000);
    }

    @Test
    void nullIsTheDefaultAndDeallocateFrees() {
        Mat sum = new Mat();
        add(new Mat(new int[] {1}), new Mat(new int[] {2}), sum, null, CV_64F);
        assertThat(sum).hasToString("[3]");
        sum.deallocate();
        assertThatIllegalStateException().isThrownBy(sum::rows);
    }
}

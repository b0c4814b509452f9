package dev.gatun.interop;

import static dev.gatun.ffmpeg.global.avutil.*;
import static dev.gatun.opencv.global.opencv_core.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.ffmpeg.avutil.AVFrame;
import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Rect;
import dev.gatun.opencv.opencv_core.Scalar;
import dev.gatun.pytorch.Tensor;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.indexer.UByteIndexer;
import org.junit.jupiter.api.Test;

class ConversionsTest {
    private static AVFrame frameOf(int format) {
        BufferedImage image = new BufferedImage(10, 4, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 40).forEach(i -> image.setRGB(i % 10, i / 10, 0xc86432));
        return toAVFrame(image, format);
    }

    private static List<Integer> pixel(Mat mat, int row, int column) {
        return IntStream.range(0, mat.channels())
                .mapToObj(i -> mat.<UByteIndexer>createIndexer().get(row, column, i))
                .toList();
    }

    private static void churn() {
        for (int i = 0; i < 5; i++) {
            System.gc();
            av_frame_free(frameOf(AV_PIX_FMT_GRAY8));
        }
    }

    @Test
    void aMatSharesAFrameAndOutlastsIt() {
        AVFrame frame = frameOf(AV_PIX_FMT_BGR24);
        Mat mat = Frames.toMat(frame);
        assertThat(mat.data().address()).isEqualTo(frame.data(0).address());
        av_frame_free(frame);
        churn();

        assertThat(pixel(mat, 3, 9)).containsExactly(50, 100, 200);
    }

    @Test
    void anotherFormatIsConverted() {
        AVFrame frame = frameOf(AV_PIX_FMT_YUV420P);

        assertThat(pixel(Frames.toMat(frame), 3, 9).get(2)).isCloseTo(200, within(3));
        assertThat(Tensors.toTensor(frame).get(3).get(9).toIntArray()[0]).isCloseTo(200, within(3));
        av_frame_free(frame);
    }

    @Test
    void aFrameSharesAPartOfAMatAndOutlastsIt() {
        Mat whole = new Mat(6, 8, CV_8UC3, new Scalar(50, 100, 200));
        AVFrame frame = Frames.toAVFrame(whole.apply(new Rect(4, 3, 4, 3)));
        assertThat(frame.data(0).address()).isEqualTo(whole.ptr(3, 4).address());
        whole.close();
        churn();

        assertThat(frame.toBufferedImage().getRGB(3, 2)).isEqualTo(0xffc86432);
        av_frame_free(frame);
    }

    @Test
    void aTensorAndAMatWriteToEachOther() {
        Mat whole = new Mat(6, 8, CV_32FC2, new Scalar(1, 2));
        Tensor tensor = Tensors.toTensor(whole.apply(new Rect(4, 3, 4, 3)));
        tensor.mul_(new dev.gatun.pytorch.Scalar(10));
        assertThat(tensor.shape()).containsExactly(3, 4, 2);
        assertThat(sum(whole).get(1)).isEqualTo(36 * 2 + 12 * 20);

        Tensor dense = tensor.contiguous();
        Tensors.toMat(dense).setTo(new Scalar(3, 4));
        assertThat(dense.get(2).get(3).toFloatArray()).containsExactly(3, 4);
    }

    @Test
    void aTensorSharesAFrameBothWays() {
        AVFrame frame = frameOf(AV_PIX_FMT_RGB24);
        Tensor tensor = Tensors.toTensor(frame);
        assertThat(tensor.data_ptr().address()).isEqualTo(frame.data(0).address());
        av_frame_free(frame);
        churn();
        AVFrame back = Tensors.toAVFrame(tensor);
        tensor.close();
        churn();

        assertThat(back.toBufferedImage().getRGB(9, 3)).isEqualTo(0xffc86432);
        av_frame_free(back);
    }

    @Test
    void whatHasNoCounterpartIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frames.toAVFrame(new Mat(2, 2, CV_64FC2)))
                .withMessageContaining("CV_64FC2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tensors.toMat(dev.gatun.pytorch.global.torch.ones(3)))
                .withMessageContaining("1 dimensions");
    }
}

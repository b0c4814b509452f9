package dev.gatun.javacv;

import static dev.gatun.opencv.global.opencv_core.*;
import static org.assertj.core.api.Assertions.*;

import dev.gatun.opencv.opencv_core.Mat;
import dev.gatun.opencv.opencv_core.Rect;
import dev.gatun.opencv.opencv_core.Scalar;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.indexer.UByteIndexer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertersAndFiltersTest {
    @Test
    void aMatAndItsFrameShareTheirPixels() {
        OpenCVFrameConverter.ToMat converter = new OpenCVFrameConverter.ToMat();
        Mat whole = new Mat(10, 20, CV_8UC3, new Scalar(1, 2, 3));
        Frame frame = converter.convert(whole.apply(new Rect(15, 6, 5, 4)));
        Frame copy = frame.clone();
        converter.convert(frame).setTo(new Scalar(7, 8, 9));

        assertThat(whole.<UByteIndexer>createIndexer().get(9, 19, 2)).isEqualTo(9);
        assertThat(whole.<UByteIndexer>createIndexer().get(9, 14, 2)).isEqualTo(3);
        whole.close();
        System.gc();
        assertThat(frame.<UByteIndexer>createIndexer().get(3, 4, 0)).isEqualTo(7);
        assertThat(copy.<UByteIndexer>createIndexer().get(3, 4, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_BGR,
                BufferedImage.TYPE_3BYTE_BGR,
                BufferedImage.TYPE_4BYTE_ABGR,
                BufferedImage.TYPE_BYTE_GRAY
            })
    void anImageKeepsItsColours(int type) {
        BufferedImage whole = new BufferedImage(9, 7, type);
        whole.setRGB(4, 5, 0xff123456);
        Java2DFrameConverter converter = new Java2DFrameConverter();

        assertThat(converter.convert(converter.convert(whole)).getRGB(4, 5)).isEqualTo(whole.getRGB(4, 5));
        assertThat(converter
                        .convert(converter.convert(whole.getSubimage(2, 3, 5, 4)))
                        .getRGB(2, 2))
                .isEqualTo(whole.getRGB(4, 5));
    }

    @Test
    void aFilterGivesWhatItHeldBackAtTheEnd() throws IOException {
        List<Integer> numbers = new ArrayList<>();
        try (FFmpegFrameFilter filter = new FFmpegFrameFilter("reverse,pad=iw+20:ih", Clip.WIDTH, Clip.HEIGHT)) {
            filter.start();
            for (int number = 0; number < 4; number++) {
                filter.push(Clip.picture(number));
            }
            filter.push(null);
            for (Frame frame = filter.pull(); frame != null; frame = filter.pull()) {
                assertThat(frame.imageWidth).isEqualTo(Clip.WIDTH + 20);
                numbers.add(Clip.numberOf(frame));
            }
        }

        assertThat(numbers).containsExactly(3, 2, 1, 0);
    }

    @Test
    void twoSoundsAreMixed() throws IOException {
        try (FFmpegFrameFilter filter = new FFmpegFrameFilter("[0:a][1:a]amix=normalize=0,aformat=s16[a]", 1)) {
            filter.setAudioInputs(2);
            filter.start();
            for (int input = 0; input < 2; input++) {
                Frame frame = new Frame();
                frame.samples = new Buffer[] {ShortBuffer.wrap(new short[] {(short) (100 + input), 20})};
                filter.push(input, frame);
            }

            assertThat(filter.pull().samples).containsExactly(ShortBuffer.wrap(new short[] {201, 40}));
        }
    }

    @Test
    void aMisspeltFilterIsNamed() {
        assertThatThrownBy(new FFmpegFrameFilter("hflop", 8, 8)::start)
                .isInstanceOf(FrameFilter.Exception.class)
                .hasMessageContainingAll("hflop", "Filter not found");
    }
}
